import type { Block } from './block';
import { Point } from './point';

/** A block at a place. It never changes, and it knows no walls. */
export class Tetromino {
  readonly block: Block;
  readonly position: Point;
  readonly orientation: number;

  /** Unless told otherwise: a block from `nextBlock`, at 5,1, in orientation 0. */
  constructor(block?: Block, position?: Point, orientation?: number) {
    throw new Error('Tetromino is not written yet');
  }

  /** The four points that it covers, in any order. */
  getBlockPositions(): readonly Point[] {
    throw new Error('getBlockPositions is not written yet');
  }

  /** A tetromino like this one, except for the changes. */
  copy(changes?: { block?: Block; position?: Point; orientation?: number }): Tetromino {
    throw new Error('copy is not written yet');
  }

  withMoveLeft(): Tetromino {
    throw new Error('withMoveLeft is not written yet');
  }

  withMoveRight(): Tetromino {
    throw new Error('withMoveRight is not written yet');
  }

  /** y grows downward. */
  withMoveDown(): Tetromino {
    throw new Error('withMoveDown is not written yet');
  }

  /** The next orientation: 0, 1, 2, 3, and 0 again. */
  withRotation(): Tetromino {
    throw new Error('withRotation is not written yet');
  }
}
