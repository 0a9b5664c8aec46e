import { Board } from '../src/board';

test.each([
  [3, 4],
  [4, 3],
])('a board of %i by %i is refused', (width, height) => {
  expect(() => Board.empty(width, height)).toThrow();
});

test('a line with a gap at its end stays', () => {
  const board = Board.empty(4, 4);
  [0, 1, 2].forEach((x) => board.set({ x, y: 3 }));
  expect(board.clearLines(0, 4)).toBe(0);
});
