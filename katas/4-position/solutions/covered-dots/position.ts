import type { Board } from './board';
import { defaultSettings, type GameSettings } from './game-settings';
import type { Piece } from './piece';
import type { Point } from './point';

export class Position {
  piecePosition: Point;

  constructor(
    private readonly board: Board,
    private readonly piece: Piece,
    settings: GameSettings = defaultSettings,
  ) {
    this.piecePosition = settings.pieceStartPosition(board.width);
  }

  setPiece(): void {
    this.checkOnBoard();
    for (const dot of this.coveredDots()) this.board.set(dot);
  }

  clearPiece(): void {
    this.checkOnBoard();
    for (const dot of this.coveredDots()) this.board.clear(dot);
  }

  isFree(): boolean {
    return this.coveredDots().every((dot) => this.isOnBoard(dot) && !this.board.isFilled(dot));
  }

  /** Worked out on every call, because the caller may have turned or moved the piece. */
  private coveredDots(): Point[] {
    return this.piece.dots.map((dot) => this.piecePosition.plus(dot));
  }

  private isOnBoard({ x, y }: Point): boolean {
    return x >= 0 && x < this.board.width && y >= 0 && y < this.board.height;
  }

  /** Checks all four dots before any cell changes, so that a refusal leaves no half of a piece. */
  private checkOnBoard(): void {
    const stray = this.coveredDots().find((dot) => !this.isOnBoard(dot));
    if (stray) throw new Error(`The piece is off the board at ${stray.x},${stray.y}.`);
  }
}
