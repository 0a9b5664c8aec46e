import { Piece } from '../piece';
import { Point } from '../point';

const LETTERS = ['I', 'Z', 'S', 'J', 'L', 'T', 'O'] as const;

/** The dots as rows of `x` and `-`. */
function picture(dots) {
  const upTo = (axis) => [...Array(Math.max(...dots.map((dot) => dot[axis])) + 1).keys()];
  const cell = (x, y) => (dots.some((dot) => dot.x === x && dot.y === y) ? 'x' : '-');
  const row = (y) => upTo('x').map((x) => cell(x, y));
  return upTo('y').map((y) => row(y).join(''));
}

/** A quarter turn anticlockwise: what the table must agree with. */
function turned(dots) {
  const right = Math.max(...dots.map(({ x }) => x));
  return dots.map(({ x, y }) => new Point(y, right - x));
}

describe('the table', () => {
  it.each([
    ['I', ['xxxx'], 2],
    ['Z', ['xx-', '-xx'], 2],
    ['S', ['-xx', 'xx-'], 2],
    ['J', ['xxx', '--x'], 4],
    ['L', ['xxx', 'x--'], 4],
    ['T', ['xxx', '-x-'], 4],
    ['O', ['xx', 'xx'], 1],
  ] as const)('starts the %s as %j, with %i rotations', (letter, rows, rotations) => {
    expect(picture(new Piece(letter).dots)).toEqual(rows);
    expect(new Piece(letter).maxRotations).toBe(rotations);
  });

  // A typed table invites typing mistakes, so each entry is checked against the one before it.
  it.each(LETTERS)('turns the %s a quarter anticlockwise from each entry to the next', (letter) => {
    const piece = new Piece(letter);
    for (let turns = 0; turns < 4; turns++) {
      const expected = turned(piece.dots);
      piece.rotate();
      expect(picture(piece.dots)).toEqual(picture(expected));
    }
  });

  it('numbers the pieces from 0', () => {
    expect(LETTERS.map((_, index) => new Piece(index).letter)).toEqual(LETTERS);
    expect(LETTERS.map((letter) => new Piece(letter).index)).toEqual([0, 1, 2, 3, 4, 5, 6]);
  });

  it.each(['X', '', 7, -1])('has no piece %p', (type) => {
    expect(() => new Piece(type as number)).toThrow();
  });
});

describe('rotate', () => {
  it.each([
    ['T', 0, 1, 1],
    ['T', 3, 1, 0],
    ['T', 2, -1, 1],
    ['T', 0, -1, 3],
    ['S', 1, 1, 0],
    ['S', 0, -1, 1],
    ['O', 0, -1, 0],
  ] as const)('takes the %s from %i in direction %i to %i', (letter, from, direction, to) => {
    const piece = new Piece(letter, from, direction);
    piece.rotate();
    expect(piece.rotation).toBe(to);
  });

  it('changes the height', () => {
    const piece = new Piece('I');
    expect(piece.height).toBe(1);
    piece.rotate();
    expect(piece.height).toBe(4);
  });

  it('leaves other pieces of the same type alone', () => {
    const [turning, resting] = [new Piece('T'), new Piece('T')];
    turning.rotate();
    expect(resting.rotation).toBe(0);
  });
});

describe('the points of the table', () => {
  it('are equal when x and y both are', () => {
    const { dots } = new Piece('O');
    expect(dots.map((dot) => dot.equals(new Point(0, 0)))).toEqual([true, false, false, false]);
  });

  it('can be added to without harm to the table', () => {
    const [, dot] = new Piece('O').dots;
    expect(dot.plus(new Point(2, 5))).toEqual(new Point(3, 5));
    expect(dot).toEqual(new Point(1, 0));
  });
});
