import { Board } from '../board';

/** Written before a picture in backticks, it gives the picture's rows. */
const rows = ([picture]) => picture.trim().split(/\s+/);

const stack = () =>
  rows`
  #-----#
  #-----#
  #x----#
  #xx--x#
  #######`;

describe('an empty board', () => {
  test('is 10 by 20 unless told otherwise', () => {
    expect(Board.empty()).toMatchObject({ width: 10, height: 20 });
  });

  test('is drawn with walls and a floor', () => {
    expect(Board.empty(5, 4).asText()).toBe(
      rows`
        #-----#
        #-----#
        #-----#
        #-----#
        #######`.join('\n'),
    );
  });

  test('shares no cells with another', () => {
    const other = Board.empty(4, 4);
    Board.empty(4, 4).set({ x: 0, y: 0 });
    expect(other.isFilled({ x: 0, y: 0 })).toBe(false);
  });
});

describe('a board from a picture', () => {
  test('does not count walls and floor in its size', () => {
    expect(Board.fromText(stack())).toMatchObject({ width: 5, height: 4 });
  });

  test('counts x from the left and y from the top', () => {
    const board = Board.fromText(stack());
    expect(board.isFilled({ x: 0, y: 2 })).toBe(true);
    expect(board.isFilled({ x: 2, y: 0 })).toBe(false);
  });

  test('leaves the picture as it was', () => {
    const rows = stack();
    Board.fromText(rows).set({ x: 0, y: 0 });
    expect(rows).toEqual(stack());
  });
});

describe('changing a cell', () => {
  test('set fills that cell alone, however often', () => {
    const board = Board.empty(4, 4);
    board.set({ x: 2, y: 1 });
    board.set({ x: 2, y: 1 });
    expect(board.asText()).toBe(
      rows`
      #----#
      #--x-#
      #----#
      #----#
      ######`.join('\n'),
    );
  });

  test('clear empties that cell alone, however often', () => {
    const board = Board.fromText(stack());
    board.clear({ x: 1, y: 3 });
    board.clear({ x: 1, y: 3 });
    expect(board.asText()).toBe(
      rows`
      #-----#
      #-----#
      #x----#
      #x---x#
      #######`.join('\n'),
    );
  });
});

describe('two boards', () => {
  test('are equal if they have the same size and cells', () => {
    expect(Board.fromText(stack()).equals(Board.fromText(stack()))).toBe(true);
  });

  test('differ if a cell does', () => {
    expect(Board.empty(5, 4).equals(Board.fromText(stack()))).toBe(false);
  });

  test('differ if their size does', () => {
    expect(Board.empty(4, 4).equals(Board.empty(5, 4))).toBe(false);
    expect(Board.empty(4, 4).equals(Board.empty(4, 5))).toBe(false);
  });
});

describe('refusals', () => {
  test.each([4, 32])('a board of %i by 4 is still accepted', (width) => {
    expect(Board.empty(width, 4).width).toBe(width);
  });

  test.each([
    [3, 4],
    [4, 3],
    [33, 4],
  ])('a board of %i by %i', (width, height) => {
    expect(() => Board.empty(width, height)).toThrow();
  });

  test.each([
    ['no floor', ['#----#', '#----#', '#----#', '#----#', '#----#']],
    ['a short floor', ['#----#', '#----#', '#----#', '#----#', '#####']],
    ['too few rows', ['#----#', '#----#', '#----#', '######']],
    ['a ragged row', ['#----#', '#---#', '#----#', '#----#', '######']],
    ['a missing wall', ['#----#', '#-----', '#----#', '#----#', '######']],
    ['another character', ['#----#', '#-o--#', '#----#', '#----#', '######']],
  ])('a picture with %s', (_, rows) => {
    expect(() => Board.fromText(rows)).toThrow();
  });

  test.each([
    { x: -1, y: 0 },
    { x: 4, y: 0 },
    { x: 0, y: -1 },
    { x: 0, y: 5 },
  ])('the dot $x,$y on a board of 4 by 5', (dot) => {
    const board = Board.empty(4, 5);
    expect(() => board.isFilled(dot)).toThrow();
    expect(() => board.set(dot)).toThrow();
    expect(() => board.clear(dot)).toThrow();
  });
});
