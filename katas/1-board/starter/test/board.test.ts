import { Board } from '../board';

test('an empty board is as wide as asked', () => {
  expect(Board.empty(4, 4).width).toBe(4);
});
