import { exported, variable, type Legend, type World } from 'tetris-katas/kit';
import type { Board as ReferenceBoard } from '../../katas/1-board/solutions/grid/board';

export const Board = exported<typeof ReferenceBoard>('board.ts', 'Board');
export const board = variable<ReferenceBoard>('board');
export const otherBoard = variable<ReferenceBoard>('otherBoard');

export const boardLegend: Legend = { wall: '#', cells: { x: 'filled', '-': 'empty' } };

export function keepBoard(world: World, picture: string): void {
  const rows = picture.split('\n');
  // Shown first, so that it also stands beside the call when that should have been refused.
  world.showGiven(rows, boardLegend);
  world.keep(board, Board.fromText(rows));
}

export function keepOtherBoard(world: World, picture: string): void {
  const rows = picture.split('\n');
  world.showGiven(rows, boardLegend, 'other');
  world.keep(otherBoard, Board.fromText(rows));
}
