import type { Board } from './board';
import { Footprint } from './footprint';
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
    this.footprint().stamp(this.board, 'set');
  }

  clearPiece(): void {
    this.footprint().stamp(this.board, 'clear');
  }

  isFree(): boolean {
    return this.footprint().fitsOn(this.board);
  }

  private footprint(): Footprint {
    return new Footprint(this.piece, this.piecePosition);
  }
}
