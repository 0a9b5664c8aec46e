import { pieceType, type PieceLetter, type PieceType } from './piece-type';
import type { Point } from './point';

export type { PieceLetter };

export class Piece {
  private readonly type: PieceType;

  constructor(
    type: PieceLetter | number,
    private turns = 0,
    private readonly direction: 1 | -1 = 1,
  ) {
    this.type = pieceType(type);
  }

  get letter(): PieceLetter {
    return this.type.letter;
  }

  get index(): number {
    return this.type.index;
  }

  get maxRotations(): number {
    return this.type.shapes.length;
  }

  get rotation(): number {
    return this.turns;
  }

  get height(): number {
    return this.type.shapes[this.turns].height;
  }

  get dots(): readonly Point[] {
    return this.type.shapes[this.turns].dots;
  }

  rotate(): void {
    // 1, 2 and 4 are powers of two, so the mask 0, 1 or 3 wraps both ways: -1 & 3 is 3.
    const mask = this.maxRotations - 1;
    this.turns = (this.turns + this.direction) & mask;
  }
}
