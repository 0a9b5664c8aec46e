import type { Board } from './board';
import { Piece, type PieceLetter } from './piece';
import { Point } from './point';
import { Position } from './position';

/**
 * A piece in the air. It never changes: a move gives another one, or nothing when it is blocked.
 * So a falling piece always fits, and no move ever has to be taken back.
 */
export class FallingPiece {
  private constructor(
    private readonly board: Board,
    private readonly piece: Piece,
    private readonly position: Position,
  ) {}

  static appearing(board: Board, letter: PieceLetter): FallingPiece | undefined {
    return FallingPiece.ifFree(board, new Piece(letter));
  }

  get letter(): PieceLetter {
    return this.piece.letter;
  }

  moved(x: number, y: number): FallingPiece | undefined {
    return FallingPiece.ifFree(this.board, this.piece, this.place.plus(new Point(x, y)));
  }

  /** Turned, and moved by the first of the steps after which it fits. */
  rotated(direction: 1 | -1, steps: readonly Point[]): FallingPiece | undefined {
    const turned = new Piece(this.piece.letter, this.piece.rotation, direction);
    turned.rotate();
    return steps
      .map((step) => FallingPiece.ifFree(this.board, turned, this.place.plus(step)))
      .find((piece) => piece !== undefined);
  }

  landed(): FallingPiece {
    return this.moved(0, 1)?.landed() ?? this;
  }

  covers(cell: Point): boolean {
    return this.piece.dots.some((dot) => this.place.plus(dot).equals(cell));
  }

  /** Becomes a part of the board, and returns how many lines that cleared. */
  lock(): number {
    this.position.setPiece();
    return this.board.clearLines(this.place.y, this.piece.height);
  }

  private get place(): Point {
    return this.position.piecePosition;
  }

  private static ifFree(board: Board, piece: Piece, place?: Point): FallingPiece | undefined {
    const position = new Position(board, piece);
    if (place) position.piecePosition = place;
    return position.isFree() ? new FallingPiece(board, piece, position) : undefined;
  }
}
