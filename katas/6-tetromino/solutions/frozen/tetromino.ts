import { blockPositions, nextBlock, type Block } from './block';
import { Point } from './point';

export class Tetromino {
  readonly block: Block;
  readonly position: Point;
  readonly orientation: number;

  constructor(block: Block = nextBlock(), position: Point = new Point(5, 1), orientation = 0) {
    if (block === 'EMPTY') throw new Error('An EMPTY block makes no tetromino.');
    this.block = block;
    // Freezing is shallow, and the caller's point is not ours to freeze.
    this.position = Object.freeze(new Point(position.x, position.y));
    this.orientation = orientation;
    Object.freeze(this);
  }

  getBlockPositions(): readonly Point[] {
    return blockPositions(this.block)[this.orientation].map((cell) => this.position.plus(cell));
  }

  copy({
    block = this.block,
    position = this.position,
    orientation = this.orientation,
  }: { block?: Block; position?: Point; orientation?: number } = {}): Tetromino {
    return new Tetromino(block, position, orientation);
  }

  withMoveLeft(): Tetromino {
    return this.after({ dx: -1 });
  }

  withMoveRight(): Tetromino {
    return this.after({ dx: 1 });
  }

  withMoveDown(): Tetromino {
    return this.after({ dy: 1 });
  }

  withRotation(): Tetromino {
    return this.after({ turns: 1 });
  }

  private after({ dx = 0, dy = 0, turns = 0 }): Tetromino {
    const orientation = (this.orientation + turns) % blockPositions(this.block).length;
    return new Tetromino(this.block, this.position.plus(new Point(dx, dy)), orientation);
  }
}
