import { exported, variable } from 'tetris-katas/kit';
import type * as pieces from '../../katas/3-piece/solutions/turned-picture/piece';
import type * as points from '../../katas/3-piece/solutions/turned-picture/point';

export type { PieceLetter } from '../../katas/3-piece/solutions/turned-picture/piece';

export const Point = exported<typeof points.Point>('point.ts', 'Point');
export const Piece = exported<typeof pieces.Piece>('piece.ts', 'Piece');
export const piece = variable<pieces.Piece>('piece');

export const LETTERS: readonly pieces.PieceLetter[] = ['I', 'Z', 'S', 'J', 'L', 'T', 'O'];
