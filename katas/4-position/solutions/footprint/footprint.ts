import type { Board } from './board';
import type { Piece } from './piece';
import type { Point } from './point';

/** The cells that a piece covers at one moment. It stays as it is when the piece turns. */
export class Footprint {
  private readonly dots: readonly Point[];

  constructor(piece: Piece, corner: Point) {
    this.dots = piece.dots.map((dot) => corner.plus(dot));
  }

  isWithin({ width, height }: Board): boolean {
    return this.dots.every(({ x, y }) => x >= 0 && x < width && y >= 0 && y < height);
  }

  fitsOn(board: Board): boolean {
    return this.isWithin(board) && !this.dots.some((dot) => board.isFilled(dot));
  }

  /** Changes all four cells, or none. */
  stamp(board: Board, action: 'set' | 'clear'): void {
    if (!this.isWithin(board)) throw new Error(`Cannot ${action} a piece that is off the board.`);
    for (const dot of this.dots) board[action](dot);
  }
}
