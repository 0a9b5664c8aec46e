import { awaited, code, type Play } from 'tetris-katas/kit';
import {
  dealOf,
  EMPTY,
  play as gamePlay,
  type Reference,
  type View as GameView,
} from '../7-game/play';
import { keyboard, runGamePromise, shown } from './features/loops';
import { Rehearsal } from './generators/rehearsal';

interface View extends GameView {
  readonly status: string;
  readonly highScores: string;
  readonly hasEnded: boolean;
}

/** The loop runs on a fake clock, which gets this much time whenever as much has really passed. */
const FRAME_MS = 50;
const FRAME = `${FRAME_MS} ms`;

export const play: Play<View, Reference> = {
  ...gamePlay,
  controls: [
    // The loop gets the name of the key, and chooses the command itself.
    ...gamePlay.controls.map((control) => ({ ...control, move: control.keys[0] })),
    { keys: ['p'], move: 'p', label: 'pause' },
  ],
  tick: FRAME,
  readings: {
    ...gamePlay.readings,
    picture: [shown('picture'), 'string'],
    score: [shown('score'), 'number'],
    status: [shown('status'), 'string'],
    highScores: [code`[${shown('highScores')}].flat().join(' ')`, 'string'],
    hasEnded: [runGamePromise.hasResolved, 'boolean'],
  },

  opening: (seed) => [
    ...gamePlay.opening(seed),
    'And a file store that every game shares',
    'When the loop starts',
  ],

  call: (move) =>
    awaited(
      move === FRAME ? code`jest.advanceTimersByTimeAsync(${FRAME_MS})` : keyboard.press(move),
    ),

  scene(view, reference) {
    const scene = gamePlay.scene(view, reference);
    return {
      ...scene,
      facts: [...scene.facts, ['Best', view.highScores || 'none'], ['Status', view.status]],
      tickMs: FRAME_MS,
      isOver: view.isOver && view.hasEnded,
    };
  },

  scenarios({ seed, moves, views }, reference) {
    const deal = dealOf(seed);
    const used = deal.length - (views.at(-1)?.undealt ?? deal.length);
    const rehearsal = new Rehearsal(EMPTY, deal.slice(0, used + 3), reference);
    for (const move of withFramesJoined(moves)) rehearsal.play(move);
    return [rehearsal.check().steps];
  },
};

function withFramesJoined(moves: readonly string[]): (string | number)[] {
  const joined: (string | number)[] = [];
  for (const move of moves) {
    const last = joined.at(-1);
    if (move !== FRAME) joined.push(move);
    else if (typeof last === 'number') joined[joined.length - 1] = last + FRAME_MS;
    else joined.push(FRAME_MS);
  }
  return joined;
}
