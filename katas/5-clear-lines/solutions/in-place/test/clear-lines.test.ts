import { Board } from '../board';

/** Reads two boards that are drawn side by side. */
function beforeAndAfter(picture: string) {
  const rows = picture.trim().split(/\s+/);
  return [0, 1].map((side) => Board.fromText(rows.filter((_, index) => index % 2 === side)));
}

test('nothing moves if no line in the window is complete', () => {
  const [board, expected] = beforeAndAfter(`
    #xxxx#  #xxxx#
    #-xxx#  #-xxx#
    #xxx-#  #xxx-#
    #xxxx#  #xxxx#
    ######  ######`);
  expect(board.clearLines(1, 2)).toBe(0);
  expect(board.asText()).toBe(expected.asText());
});

test('the gap widens with every complete line', () => {
  const [board, expected] = beforeAndAfter(`
    #x---#  #----#
    #-x--#  #----#
    #xxxx#  #----#
    #xxxx#  #x---#
    #--x-#  #-x--#
    #xxxx#  #--x-#
    ######  ######`);
  expect(board.clearLines(2, 4)).toBe(3);
  expect(board.asText()).toBe(expected.asText());
});

test('a complete line above the window falls, and is left for the next call', () => {
  const [board, expected] = beforeAndAfter(`
    #----#  #----#
    #----#  #----#
    #xxxx#  #----#
    #xxxx#  #xxxx#
    ######  ######`);
  expect(board.clearLines(3, 1)).toBe(1);
  expect(board.asText()).toBe(expected.asText());
  expect(board.clearLines(3, 1)).toBe(1);
});

test('no line is on the board twice afterwards', () => {
  const [board, expected] = beforeAndAfter(`
    #----#  #x---#
    #----#  #-x--#
    #xxxx#  #--x-#
    #xxxx#  #---x#
    ######  ######`);
  board.clearLines(2, 2);
  for (const y of [0, 1, 2, 3]) board.set({ x: y, y });
  expect(board.asText()).toBe(expected.asText());
});

test('a window that is empty or reaches off the board is refused', () => {
  const board = Board.empty(4, 4);
  expect(board.clearLines(0, 4)).toBe(0);
  expect(() => board.clearLines(0, 0)).toThrow();
  expect(() => board.clearLines(-1, 4)).toThrow();
  expect(() => board.clearLines(1, 4)).toThrow();
});
