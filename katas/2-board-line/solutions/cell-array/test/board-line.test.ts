import { BoardLine } from '../board-line';

test('an empty line is drawn between walls', () => {
  expect(BoardLine.empty(5).asText()).toBe('#-----#');
});

test('a text gives the width and the cells, from the left', () => {
  const line = BoardLine.fromText('#x---#');
  expect(line.width).toBe(4);
  expect(line.isFilled(0)).toBe(true);
  expect(line.isFilled(3)).toBe(false);
});

test('set fills one cell of one line', () => {
  const [line, other] = [BoardLine.empty(4), BoardLine.empty(4)];
  line.set(1);
  expect(line.asText()).toBe('#-x--#');
  expect(other.asText()).toBe('#----#');
});

test('clear empties one cell, whatever it held', () => {
  const line = BoardLine.fromText('#xx--#');
  line.clear(1);
  line.clear(2);
  expect(line.asText()).toBe('#x---#');
});

describe('isComplete', () => {
  test.each([4, 32])('holds when all %i cells are filled', (width) => {
    expect(BoardLine.fromText(`#${'x'.repeat(width)}#`).isComplete()).toBe(true);
  });

  test.each(['#----#', '#x---#', '#-xxx#', '#xx-x#', '#xxx-#'])('does not hold for %s', (row) => {
    expect(BoardLine.fromText(row).isComplete()).toBe(false);
  });

  test('waits for the last gap', () => {
    const line = BoardLine.fromText('#xxx-#');
    line.set(0);
    expect(line.isComplete()).toBe(false);
    line.set(3);
    expect(line.isComplete()).toBe(true);
  });
});

test.each([
  ['#-x--#', '#-x--#', true],
  ['#-x--#', '#--x-#', false],
  ['#-x--#', '#-x---#', false],
])('%s equals %s: %s', (one, other, equal) => {
  expect(BoardLine.fromText(one).equals(BoardLine.fromText(other))).toBe(equal);
});
