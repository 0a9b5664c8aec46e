import type { Board } from './board';
import { Piece, type PieceLetter } from './piece';
import type { Point } from './point';

/** A board as one number a row, top first. Bit x is set where cell x is filled. */
export interface Grid {
  readonly width: number;
  readonly rows: readonly number[];
}

/** One rotation of a piece. */
export interface Shape {
  readonly dots: readonly Point[];
  readonly width: number;
  readonly height: number;
}

const BITS = 32;
const shapes = new Map<PieceLetter, Shape[]>();

export function gridOf(board: Board): Grid {
  const rowAt = (y: number): number => {
    let row = 0;
    for (let x = 0; x < board.width; x++) if (board.isFilled({ x, y })) row |= 1 << x;
    return row;
  };
  return { width: board.width, rows: Array.from({ length: board.height }, (_, y) => rowAt(y)) };
}

/** Worked out once for each letter. */
export function shapesOf(letter: PieceLetter): readonly Shape[] {
  const rotations =
    shapes.get(letter) ??
    Array.from({ length: new Piece(letter).maxRotations }, (_, rotation) => {
      const { dots, height } = new Piece(letter, rotation);
      return { dots, height, width: Math.max(...dots.map(({ x }) => x)) + 1 };
    });
  shapes.set(letter, rotations);
  return rotations;
}

/** With all 32 this is -1, as it is after any `|`, so that the two compare as equal. */
export function lowestBits(count: number): number {
  return (-1 >>> (BITS - count)) | 0;
}

/** The x of each bit that is set. */
export function setBitsOf(bits: number): number[] {
  const xs: number[] = [];
  for (let rest = bits; rest !== 0; rest &= rest - 1) xs.push(BITS - 1 - Math.clz32(rest & -rest));
  return xs;
}

export function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}
