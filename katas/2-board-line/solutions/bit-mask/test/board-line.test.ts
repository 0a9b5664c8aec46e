import { BoardLine } from '../board-line';

function lineWith(width: number, filled: number[]) {
  const line = BoardLine.empty(width);
  for (const x of filled) line.set(x);
  return line;
}

test('cell 0 is at the left', () => {
  expect(lineWith(4, [0, 2]).asText()).toBe('#x-x-#');
});

test('the walls are no cells', () => {
  expect(BoardLine.fromText('#x-x-#').width).toBe(4);
});

test('setting a cell twice is the same as once', () => {
  const line = lineWith(4, [0, 0, 1, 1]);
  expect(line.asText()).toBe('#xx--#');
  expect(line.isComplete()).toBe(false);
});

test('clearing a cell twice is the same as once', () => {
  const line = lineWith(4, [0, 1]);
  line.clear(1);
  line.clear(1);
  expect(line.asText()).toBe('#x---#');
});

test('lines are equal when width and cells are', () => {
  expect(lineWith(4, [1]).equals(BoardLine.fromText('#-x--#'))).toBe(true);
  expect(lineWith(4, [1]).equals(lineWith(4, [2]))).toBe(false);
  expect(lineWith(4, [1]).equals(lineWith(5, [1]))).toBe(false);
});

// At 31 and 32 the mask meets the sign bit.
describe.each([4, 31, 32])('a line %i wide', (width) => {
  const everyCell = Array.from({ length: width }, (_, x) => x);

  test('can have its last cell filled', () => {
    expect(lineWith(width, [width - 1]).isFilled(width - 1)).toBe(true);
  });

  test('is complete when every cell is filled', () => {
    expect(lineWith(width, everyCell).isComplete()).toBe(true);
  });

  test('is not complete with a gap at either end', () => {
    expect(lineWith(width, everyCell.slice(1)).isComplete()).toBe(false);
    expect(lineWith(width, everyCell.slice(0, -1)).isComplete()).toBe(false);
  });

  test('is not complete when it is empty', () => {
    expect(lineWith(width, []).isComplete()).toBe(false);
  });
});
