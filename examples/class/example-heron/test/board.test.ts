import { Board } from '../src/board';

const blank = '#----#';
const boardOf = (...rows: string[]) => Board.fromText([...rows, '######']);

test('setting a cell fills only that cell', () => {
  const board = Board.empty(4, 4);
  board.set({ x: 1, y: 2 });
  expect(board.asText()).toBe(boardOf(blank, blank, '#-x--#', blank).asText());
});

test('rows fall into the place of a cleared line', () => {
  const board = boardOf(blank, blank, '#x---#', '#xxxx#');
  expect(board.clearLines(3, 1)).toBe(1);
  expect(board.equals(boardOf(blank, blank, blank, '#x---#'))).toBe(true);
});

test('two lines go at once', () => {
  const board = boardOf(blank, blank, '#xxxx#', '#xxxx#');
  expect(board.clearLines(2, 2)).toBe(2);
  expect(board.equals(Board.empty(4, 4))).toBe(true);
});
