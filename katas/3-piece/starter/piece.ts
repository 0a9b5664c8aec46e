import { Point } from './point';

export type PieceLetter = 'I' | 'Z' | 'S' | 'J' | 'L' | 'T' | 'O';

/** One of the seven pieces, in one of its rotations. */
export class Piece {
  readonly letter: PieceLetter;
  /** From 0 to 6, in the order I, Z, S, J, L, T, O. */
  readonly index: number;
  /** How many different rotations the piece has: 1, 2 or 4. */
  readonly maxRotations: number;

  /** `type` is a letter or an index. Unless given, the rotation is 0 and the direction is 1. */
  constructor(type: PieceLetter | number, rotation?: number, direction?: 1 | -1) {
    throw new Error('The constructor of Piece is not written yet');
  }

  /** From 0 to maxRotations - 1. */
  get rotation(): number {
    throw new Error('rotation is not written yet');
  }

  /** How many rows the current rotation covers. */
  get height(): number {
    throw new Error('height is not written yet');
  }

  /** The four cells of the current rotation, from the top left of its bounding box. */
  get dots(): readonly Point[] {
    throw new Error('dots is not written yet');
  }

  /** Goes one rotation on: anticlockwise in direction 1, clockwise in direction -1. */
  rotate(): void {
    throw new Error('rotate is not written yet');
  }
}
