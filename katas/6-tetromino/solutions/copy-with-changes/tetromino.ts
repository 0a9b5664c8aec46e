import { blockPositions, nextBlock, type Block } from './block';
import { Point } from './point';

const ORIENTATION_COUNT = 4;

type Changes = Partial<Pick<Tetromino, 'block' | 'position' | 'orientation'>>;

export class Tetromino {
  constructor(
    readonly block: Block = nextBlock(),
    readonly position: Point = new Point(5, 1),
    readonly orientation: number = 0,
  ) {
    if (block === 'EMPTY') throw new Error('A tetromino needs a block with cells, not EMPTY.');
  }

  getBlockPositions(): readonly Point[] {
    const offsets = blockPositions(this.block)[this.orientation];
    return offsets.map((offset) => offset.plus(this.position));
  }

  copy(changes: Changes = {}): Tetromino {
    return new Tetromino(
      changes.block ?? this.block,
      changes.position ?? this.position,
      changes.orientation ?? this.orientation,
    );
  }

  withMoveLeft(): Tetromino {
    return this.movedBy(new Point(-1, 0));
  }

  withMoveRight(): Tetromino {
    return this.movedBy(new Point(1, 0));
  }

  withMoveDown(): Tetromino {
    return this.movedBy(new Point(0, 1));
  }

  withRotation(): Tetromino {
    return this.copy({ orientation: (this.orientation + 1) % ORIENTATION_COUNT });
  }

  private movedBy(step: Point): Tetromino {
    return this.copy({ position: this.position.plus(step) });
  }
}
