import { Board } from '../board';
import { Piece } from '../piece';
import { Point } from '../point';
import { Position } from '../position';

/** Written before a picture in backticks, it gives the picture's rows. */
const rows = ([picture]) => picture.trim().split(/\s+/);

const EMPTY = rows`
  #-----#
  #-----#
  #-----#
  #-----#
  #######`;
const FULL = rows`
  #xxxxx#
  #xxxxx#
  #xxxxx#
  #xxxxx#
  #######`;

const rowsOf = (board) => board.asText().split('\n');

/** Every place, on the board and around it, where the piece is free. */
function freePlaces(board, piece) {
  const position = new Position(board, piece);
  const around = [-1, 0, 1, 2, 3, 4, 5];
  return around
    .flatMap((y) => around.map((x) => new Point(x, y)))
    .filter((place) => {
      position.piecePosition = place;
      return position.isFree();
    })
    .map(({ x, y }) => `${x},${y}`);
}

describe('a new position', () => {
  it('starts near the middle of the top row, or where a flat I still fits', () => {
    const start = (width) => new Position(Board.empty(width, 20), new Piece('I')).piecePosition;
    expect([4, 5, 6, 10].map(start)).toEqual([0, 1, 2, 4].map((x) => new Point(x, 0)));
  });

  it('asks the settings, with the width of the board', () => {
    const settings = { pieceStartPosition: jest.fn(() => new Point(2, 1)) };
    const position = new Position(Board.fromText(EMPTY), new Piece('O'), settings);
    expect(settings.pieceStartPosition).toHaveBeenCalledWith(5);
    expect(position.piecePosition).toEqual(new Point(2, 1));
  });
});

describe('a piece', () => {
  it('is drawn as it is now', () => {
    const [board, piece] = [Board.fromText(EMPTY), new Piece('S')];
    const position = new Position(board, piece);
    piece.rotate();
    position.piecePosition = new Point(3, 1);
    position.setPiece();
    expect(rowsOf(board)).toEqual(rows`
      #-----#
      #---x-#
      #---xx#
      #----x#
      #######`);
  });

  it('is set whatever the cells under it hold', () => {
    const board = Board.fromText(['#xx--x#', ...FULL.slice(1)]);
    new Position(board, new Piece('T')).setPiece();
    expect(rowsOf(board)).toEqual(FULL);
  });

  it('leaves a hole of its own shape when cleared from a full board', () => {
    const board = Board.fromText(FULL);
    new Position(board, new Piece('T')).clearPiece();
    expect(rowsOf(board)).toEqual(rows`
      #x---x#
      #xx-xx#
      #xxxxx#
      #xxxxx#
      #######`);
  });

  it('is free only in a hole that takes all its dots', () => {
    const board = Board.fromText(rows`
      #xxxxx#
      #x---x#
      #xx-xx#
      #xxxxx#
      #######`);
    expect(freePlaces(board, new Piece('T'))).toEqual(['1,1']);
  });

  it('is free from wall to wall and from top to floor, and no further', () => {
    const places = freePlaces(Board.fromText(EMPTY), new Piece('I'));
    expect(places).toEqual(['0,0', '1,0', '0,1', '1,1', '0,2', '1,2', '0,3', '1,3']);
  });

  it('is not drawn at all when a part of it is off the board', () => {
    const board = Board.fromText(EMPTY);
    const position = new Position(board, new Piece('I'));
    position.piecePosition = new Point(2, 0);
    expect(() => position.setPiece()).toThrow();
    expect(rowsOf(board)).toEqual(EMPTY);
  });
});
