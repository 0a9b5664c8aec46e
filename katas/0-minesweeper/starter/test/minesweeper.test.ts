import { solveField } from '../minesweeper';

test('a lone safe cell shows 0', () => {
  expect(solveField(['.'])).toEqual(['0']);
});
