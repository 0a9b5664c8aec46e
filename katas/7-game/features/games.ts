import { exported, variable, type Legend } from 'tetris-katas/kit';
import { boardLegend, type board } from '../../../features/steps/boards';
import type { Game as ReferenceGame } from '../solutions/one-class/game';

type NewGame = new (on: typeof board, random?: () => number) => ReferenceGame;

export const Game = exported<NewGame>('game.ts', 'Game');
export const game = variable<ReferenceGame>('game');
export const numbers = variable<number[]>('numbers');

export const legend: Legend = {
  ...boardLegend,
  cells: { '-': 'empty', x: 'settled', o: 'falling' },
};
