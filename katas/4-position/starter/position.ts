import { Board } from './board';
import { GameSettings } from './game-settings';
import { Piece } from './piece';
import { Point } from './point';

/** A piece at a place on a board. It shares both with its caller, and copies neither. */
export class Position {
  /** Where the top left of the piece's bounding box is. Assign it to move the piece. */
  piecePosition: Point;

  /** The piece starts where the settings say: `defaultSettings`, unless others are given. */
  constructor(board: Board, piece: Piece, settings?: GameSettings) {
    throw new Error('The constructor of Position is not written yet');
  }

  /** Fills the cells under the piece. */
  setPiece(): void {
    throw new Error('setPiece is not written yet');
  }

  /** Empties the cells under the piece. */
  clearPiece(): void {
    throw new Error('clearPiece is not written yet');
  }

  /** Whether every dot of the piece is on the board and on an empty cell. */
  isFree(): boolean {
    throw new Error('isFree is not written yet');
  }
}
