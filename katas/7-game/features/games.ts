import { exported, variable } from 'tetris-katas/kit';
import type { board } from '../../../features/steps/boards';
import type { Game as ReferenceGame } from '../solutions/one-class/game';

type NewGame = new (on: typeof board, random?: () => number) => ReferenceGame;

export const Game = exported<NewGame>('game.ts', 'Game');
export const game = variable<ReferenceGame>('game');
export const numbers = variable<number[]>('numbers');
