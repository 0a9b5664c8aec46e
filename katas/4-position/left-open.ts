import type { Dot, LeftOpen } from 'tetris-katas/kit';

interface Placed {
  readonly board: { readonly width: number; readonly height: number };
  readonly piece: { readonly dots: readonly Dot[] };
  readonly piecePosition: Dot;
}

/** Both references keep the board and the piece under these names. */
function isPartlyOff(this: Placed): boolean {
  const { board, piece, piecePosition } = this;
  return piece.dots
    .map(({ x, y }) => ({ x: x + piecePosition.x, y: y + piecePosition.y }))
    .some(({ x, y }) => x < 0 || y < 0 || x >= board.width || y >= board.height);
}

export const leftOpen: LeftOpen = {
  calls: {
    'Position.setPiece': isPartlyOff,
    'Position.clearPiece': isPartlyOff,
    // So that its own look at the board is not taken for the test's.
    'Position.isFree': () => false,
  },
};
