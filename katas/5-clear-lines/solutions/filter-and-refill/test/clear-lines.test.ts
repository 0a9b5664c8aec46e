import { Board } from '../board';

/** A board 4 wide from its rows, top first, without the walls and the floor. */
const boardOf = (...rows: string[]) => Board.fromText([...rows.map((row) => `#${row}#`), '######']);
const rowsOf = (board: Board) => board.asText().match(/[-x]+/g);

test('a line with a gap stays', () => {
  const board = boardOf('----', '-xxx', 'xx-x', 'xxx-');
  expect(board.clearLines(0, 4)).toBe(0);
  expect(rowsOf(board)).toEqual(['----', '-xxx', 'xx-x', 'xxx-']);
});

test('the rows above a cleared line fall, and those below it stay', () => {
  const board = boardOf('x---', '-x--', 'xxxx', '--x-');
  expect(board.clearLines(2, 1)).toBe(1);
  expect(rowsOf(board)).toEqual(['----', 'x---', '-x--', '--x-']);
});

test('adjacent lines are both cleared', () => {
  const board = boardOf('----', '-x--', 'xxxx', 'xxxx');
  expect(board.clearLines(2, 2)).toBe(2);
  expect(rowsOf(board)).toEqual(['----', '----', '----', '-x--']);
});

test('a row between two lines falls less far than a row above both', () => {
  const board = boardOf('x---', 'xxxx', '-x--', 'xxxx');
  expect(board.clearLines(1, 3)).toBe(2);
  expect(rowsOf(board)).toEqual(['----', '----', 'x---', '-x--']);
});

test('complete lines outside the window are rows like any other', () => {
  const board = boardOf('x---', 'xxxx', 'xxxx', 'xxxx');
  expect(board.clearLines(2, 1)).toBe(1);
  expect(rowsOf(board)).toEqual(['----', 'x---', 'xxxx', 'xxxx']);
});

test('each new row has cells of its own', () => {
  const board = boardOf('xxxx', 'xxxx', 'xxxx', 'xxxx');
  board.clearLines(0, 4);
  board.set({ x: 0, y: 0 });
  expect(rowsOf(board)).toEqual(['x---', '----', '----', '----']);
});

test('each call counts its own lines', () => {
  const board = boardOf('----', '----', '----', 'xxxx');
  expect(board.clearLines(3, 1)).toBe(1);
  expect(board.clearLines(3, 1)).toBe(0);
});

test.each([
  [3, 0],
  [-1, 2],
  [3, 2],
])('clearLines(%i, %i) is refused, and changes nothing', (minY, height) => {
  const board = boardOf('xxxx', '----', '----', 'xxxx');
  expect(() => board.clearLines(minY, height)).toThrow();
  expect(rowsOf(board)).toEqual(['xxxx', '----', '----', 'xxxx']);
});
