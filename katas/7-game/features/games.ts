import { code, exported, variable, type Legend, type World } from 'tetris-katas/kit';
import { boardLegend, board } from '../../../features/steps/boards';
import type { Game as ReferenceGame } from '../solutions/one-class/game';

type NewGame = new (on: typeof board, random?: () => number, options?: object) => ReferenceGame;

export const Game = exported<NewGame>('game.ts', 'Game');
export const game = variable<ReferenceGame>('game');
export const numbers = variable<number[]>('numbers');

export const legend: Legend = {
  ...boardLegend,
  cells: { '-': 'empty', x: 'settled', o: 'falling' },
};

/** The last number repeats, so that a game may look as far ahead as it likes. */
export function keepGame(world: World, dealt: number[], ...options: [object?]): void {
  const last = dealt[dealt.length - 1];
  if (dealt.length === 1)
    return world.keep(game, new Game(theBoard(world), code`() => ${last}`, ...options));
  world.keep(numbers, dealt);
  world.keep(
    game,
    new Game(theBoard(world), code`() => ${numbers.shift()} ?? ${last}`, ...options),
  );
}

export function theBoard(world: World): typeof board {
  if (world.has(board)) return board;
  throw new Error('There is no board yet. Begin with "Given an empty board 5 wide and 4 high".');
}

export function theGame(world: World): typeof game {
  if (world.has(game)) return game;
  throw new Error('There is no game yet. Add "Given a game with the pieces T, O".');
}
