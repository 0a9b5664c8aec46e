import { exported } from 'tetris-katas/kit';
import type * as Minesweeper from './solutions/small-functions/minesweeper';

const solveAll = exported<typeof Minesweeper.solveAll>('minesweeper.ts', 'solveAll');

export function run(input: string): string {
  return solveAll(input);
}
