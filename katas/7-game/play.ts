import fc from 'fast-check';
import { code, type History, type Play, type WrittenStep } from 'tetris-katas/kit';
import { LETTERS } from '../../features/steps/pieces';
import { pictureOf } from '../3-piece/generators/picture-of';
import type * as pieces from '../3-piece/solutions/turned-picture/piece';
import { game, legend, numbers } from './features/games';
import { Recording, type Reference as GameReference } from './generators/recording';
import type { Command } from './solutions/one-class/game';

export type Reference = GameReference & typeof pieces;

export interface View {
  readonly picture: string;
  readonly isOver: boolean;
  readonly next: string;
  readonly score: number;
  readonly lines: number;
  readonly level: number;
  /** How many random numbers the game has not asked for yet. It drops when a piece locks. */
  readonly undealt: number;
}

const [WIDTH, HEIGHT] = [10, 20];
export const EMPTY = Array<string>(HEIGHT).fill('-'.repeat(WIDTH));
/** Enough for level 400. After that the last piece repeats. */
const PIECES = 10_000;
const [SLOWEST_TICK_MS, FASTEST_TICK_MS, SPEED_UP] = [800, 50, 0.8];

export const play: Play<View, Reference> = {
  controls: [
    { keys: ['left', 'a'], move: 'left', label: 'left' },
    { keys: ['right', 'd'], move: 'right', label: 'right' },
    { keys: ['up', 'w'], move: 'rotate', label: 'rotate' },
    { keys: ['down', 's'], move: 'tick', label: 'down' },
    { keys: ['space'], move: 'drop', label: 'drop' },
  ],
  tick: 'tick',
  tiles: {
    '#': { text: '##', tone: 'dim' },
    '-': { text: ' .', tone: 'dim' },
    x: { text: '[]', tone: 'green' },
    o: { text: '██', tone: 'yellow' },
  },
  legend,
  readings: {
    picture: [game.asText(), 'string'],
    isOver: [game.isOver, 'boolean'],
    // What comes next in a game that is over is left open, so it is not asked.
    next: [code`${game.isOver} ? '' : ${game.next}`, 'string'],
    score: [game.score, 'number'],
    lines: [game.lines, 'number'],
    level: [game.level, 'number'],
    undealt: [numbers.length, 'number'],
  },

  opening: (seed) => [
    `Given an empty board ${WIDTH} wide and ${HEIGHT} high`,
    `And a game with the pieces ${dealOf(seed).join(', ')}`,
  ],

  call: (move) => game.send(move as Command),

  scene({ picture, isOver, next, score, lines, level }, { Piece }) {
    const letter = LETTERS.find((known) => known === next);
    const [top = '', bottom = ''] = letter ? pictureOf(new Piece(letter).dots) : [];
    const tickMs = SLOWEST_TICK_MS * SPEED_UP ** Math.max(0, level - 1);
    return {
      picture: picture.split('\n'),
      preview: { title: 'Next', picture: [top, bottom].map((row) => row.replaceAll('-', ' ')) },
      facts: [
        ['Score', score],
        ['Lines', lines],
        ['Level', level],
      ],
      tickMs: Math.max(FASTEST_TICK_MS, Math.round(tickMs)),
      isOver,
    };
  },

  scenarios(history, reference) {
    const { seed, views } = history;
    const turns = movesByPiece(history);
    const deal = dealOf(seed);
    const whole = new Recording(EMPTY, dealtIn(history), reference);
    for (const moves of turns) whole.play(...moves);
    whole.checkPicture().checkScore().checkNext();

    const cells = settledCells(views.at(-1)?.picture ?? '');
    if (!cells) return [whole.steps];
    const lastPiece = new Recording(
      cells,
      deal.slice(turns.length - 1, turns.length + 2),
      reference,
    );
    const clearings = watchClearings(lastPiece);
    lastPiece.play(...turns[turns.length - 1]).checkPicture();
    return [...clearings, lastPiece.steps, whole.steps];
  },
};

export function dealOf(seed: number): pieces.PieceLetter[] {
  const deal = fc.array(fc.constantFrom(...LETTERS), { minLength: PIECES, maxLength: PIECES });
  return fc.sample(fc.noBias(deal), { seed, numRuns: 1 })[0];
}

/** The pieces that the game has asked for, and a few more. */
export function dealtIn({ seed, views }: History<View>): string[] {
  return dealOf(seed).slice(0, PIECES - (views.at(-1)?.undealt ?? PIECES) + 3);
}

function movesByPiece({ moves, views }: History<View>): Command[][] {
  const turns: Command[][] = [[]];
  moves.forEach((move, at) => {
    if (at > 0 && views[at].undealt !== views[at - 1].undealt) turns.push([]);
    turns[turns.length - 1].push(move as Command);
  });
  return turns;
}

/** The board under the falling piece, if it is one that a game may start on. */
function settledCells(picture: string): string[] | undefined {
  const rows = picture.split('\n').slice(0, -1);
  const cells = rows.map((row) => row.slice(1, -1).replaceAll('o', '-'));
  const isSound = (row: string): boolean => row.length === WIDTH && /^x*-[-x]*$/.test(row);
  return cells.length === HEIGHT && cells.every(isSound) ? cells : undefined;
}

/** Writes each call of clearLines as a scenario of its own, which needs no game to run. */
function watchClearings({ board }: Recording): WrittenStep[][] {
  const scenarios: WrittenStep[][] = [];
  const clearLines = board.clearLines.bind(board);
  board.clearLines = (minY, height) => {
    const before = board.asText();
    const count = clearLines(minY, height);
    scenarios.push([
      ['Given the board', before],
      `When I clear lines in rows ${minY} to ${minY + height - 1}`,
      `Then ${count} ${count === 1 ? 'line is' : 'lines are'} cleared`,
      ['And the board is', board.asText()],
    ]);
    return count;
  };
  return scenarios;
}
