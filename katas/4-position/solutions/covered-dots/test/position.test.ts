import { Board } from '../board';
import { defaultSettings } from '../game-settings';
import { Piece } from '../piece';
import { Point } from '../point';
import { Position } from '../position';

/** Written before a picture in backticks, it gives the picture's rows. */
const rows = ([picture]) => picture.trim().split(/\s+/);

const rowsOf = (board) => board.asText().split('\n');
const emptyBoard = () => Board.empty(5, 4);

function placed(board, piece, x, y) {
  const position = new Position(board, piece);
  position.piecePosition = new Point(x, y);
  return position;
}

describe('the start', () => {
  it.each([
    [4, 0],
    [5, 1],
    [10, 4],
    [11, 4],
  ])('on a board %i wide is at x = %i in the top row', (width, x) => {
    expect(defaultSettings.pieceStartPosition(width)).toEqual(new Point(x, 0));
    expect(new Position(Board.empty(width), new Piece('T')).piecePosition).toEqual(new Point(x, 0));
  });

  it('is where the given settings say', () => {
    const settings = { pieceStartPosition: (width) => new Point(width - 2, 1) };
    const position = new Position(emptyBoard(), new Piece('O'), settings);
    expect(position.piecePosition).toEqual(new Point(3, 1));
  });
});

describe('setPiece', () => {
  it('fills the cells under the piece', () => {
    const board = emptyBoard();
    placed(board, new Piece('S'), 2, 1).setPiece();
    expect(rowsOf(board)).toEqual(rows`
      #-----#
      #---xx#
      #--xx-#
      #-----#
      #######`);
  });

  it('draws the piece as the caller has turned it since', () => {
    const [board, piece] = [emptyBoard(), new Piece('S')];
    const position = new Position(board, piece);
    piece.rotate();
    position.setPiece();
    expect(rowsOf(board)).toEqual(rows`
      #-x---#
      #-xx--#
      #--x--#
      #-----#
      #######`);
  });

  it('leaves filled cells filled, under the piece and beside it', () => {
    const board = Board.fromText(rows`
      #-xx--#
      #-----#
      #-----#
      #-----#
      #######`);
    new Position(board, new Piece('S')).setPiece();
    expect(rowsOf(board)).toEqual(rows`
      #-xxx-#
      #-xx--#
      #-----#
      #-----#
      #######`);
  });
});

describe('clearPiece', () => {
  it('empties the cells under the piece, whoever filled them, and no others', () => {
    const board = Board.fromText(rows`
      #xxxxx#
      #xxxxx#
      #-----#
      #-----#
      #######`);
    new Position(board, new Piece('T')).clearPiece();
    expect(rowsOf(board)).toEqual(rows`
      #x---x#
      #xx-xx#
      #-----#
      #-----#
      #######`);
  });
});

describe('isFree', () => {
  it.each([
    ['in the top left corner', 0, 0, true],
    ['in the bottom right corner', 3, 2, true],
    ['through the left wall', -1, 0, false],
    ['through the right wall', 4, 0, false],
    ['above the top', 0, -1, false],
    ['through the floor', 0, 3, false],
  ])('for an O %s, at %i,%i, is %s', (_, x, y, free) => {
    expect(placed(emptyBoard(), new Piece('O'), x, y).isFree()).toBe(free);
  });

  it('is false when one dot is on a filled cell', () => {
    const board = Board.fromText(rows`
      #-----#
      #--x--#
      #-----#
      #-----#
      #######`);
    expect(new Position(board, new Piece('T')).isFree()).toBe(false);
  });

  it('is true when filled cells lie only in the gaps of the shape', () => {
    const board = Board.fromText(rows`
      #-----#
      #-x-x-#
      #-----#
      #-----#
      #######`);
    expect(new Position(board, new Piece('T')).isFree()).toBe(true);
  });
});

it.each(['setPiece', 'clearPiece'])('%s refuses a piece that is partly off the board', (method) => {
  const board = Board.fromText(rows`
    #---x-#
    #-----#
    #-----#
    #-----#
    #######`);
  expect(() => placed(board, new Piece('T'), 3, 0)[method]()).toThrow();
  expect(rowsOf(board)).toEqual(rows`
    #---x-#
    #-----#
    #-----#
    #-----#
    #######`);
});
