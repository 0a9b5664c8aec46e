import { Board } from '../board';

/** Lets a picture stand in a test as it would on paper. */
const rowsOf = (picture: string) => picture.trim().split(/\s+/);

const CORNERS = `
  #x---x#
  #-----#
  #-----#
  #x----#
  #######`;

function boardWith(...dots: [x: number, y: number][]) {
  const board = Board.empty(5, 4);
  for (const [x, y] of dots) board.set({ x, y });
  return board;
}

test('the default board is 10 by 20', () => {
  const { width, height } = Board.empty();
  expect([width, height]).toEqual([10, 20]);
});

test('cells that are set show in the picture', () => {
  expect(boardWith([0, 0], [4, 0], [0, 3]).asText()).toBe(rowsOf(CORNERS).join('\n'));
});

test('a picture gives the size and the cells, and is left alone', () => {
  const rows = rowsOf(CORNERS);
  const board = Board.fromText(rows);
  expect([board.width, board.height]).toEqual([5, 4]);
  expect(board.isFilled({ x: 4, y: 0 })).toBe(true);
  expect(board.isFilled({ x: 0, y: 1 })).toBe(false);
  expect(rows).toEqual(rowsOf(CORNERS));
});

test('a cell that is set twice is filled, and one clear empties it', () => {
  const board = boardWith([1, 2], [1, 2]);
  expect(board.isFilled({ x: 1, y: 2 })).toBe(true);
  board.clear({ x: 1, y: 2 });
  expect(board.isFilled({ x: 1, y: 2 })).toBe(false);
});

test('the order in which cells were set does not matter to equality', () => {
  expect(boardWith([0, 3], [4, 0], [0, 0]).equals(Board.fromText(rowsOf(CORNERS)))).toBe(true);
});

test('boards differ when a cell is moved or added', () => {
  expect(boardWith([0, 0]).equals(boardWith([1, 0]))).toBe(false);
  expect(boardWith([0, 0]).equals(boardWith([0, 0], [1, 0]))).toBe(false);
});

test('empty boards differ when their sizes do', () => {
  expect(boardWith().equals(Board.empty(6, 4))).toBe(false);
  expect(boardWith().equals(Board.empty(5, 5))).toBe(false);
});

test('a dot past the wall is refused, and does not reach the next row', () => {
  const board = boardWith();
  expect(() => board.set({ x: 5, y: 0 })).toThrow();
  expect(board.isFilled({ x: 0, y: 1 })).toBe(false);
});

test('a board is 4 to 32 wide and at least 4 high', () => {
  expect(Board.empty(32, 4).width).toBe(32);
  expect(() => Board.empty(33, 4)).toThrow();
  expect(() => Board.empty(3, 4)).toThrow();
  expect(() => Board.empty(4, 3)).toThrow();
});

test('a picture with a bad floor or a bad row is refused', () => {
  expect(() => Board.fromText(rowsOf(CORNERS).with(4, '########'))).toThrow();
  expect(() => Board.fromText(rowsOf(CORNERS).with(1, '#--?--#'))).toThrow();
});
