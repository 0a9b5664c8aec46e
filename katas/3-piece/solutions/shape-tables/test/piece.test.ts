import { Piece } from '../piece';
import { Point } from '../point';

const LETTERS = ['I', 'Z', 'S', 'J', 'L', 'T', 'O'] as const;

const asText = (dots) => dots.map(({ x, y }) => `${x},${y}`).join(' ');

/** A quarter turn anticlockwise, in reading order: what the table must agree with. */
function turned(dots) {
  const right = Math.max(...dots.map(({ x }) => x));
  return dots.map(({ x, y }) => new Point(y, right - x)).sort((a, b) => a.y - b.y || a.x - b.x);
}

describe('the table', () => {
  it.each([
    ['I', '0,0 1,0 2,0 3,0', 2],
    ['Z', '0,0 1,0 1,1 2,1', 2],
    ['S', '1,0 2,0 0,1 1,1', 2],
    ['J', '0,0 1,0 2,0 2,1', 4],
    ['L', '0,0 1,0 2,0 0,1', 4],
    ['T', '0,0 1,0 2,0 1,1', 4],
    ['O', '0,0 1,0 0,1 1,1', 1],
  ] as const)('starts the %s as %s, with %i rotations', (letter, dots, rotations) => {
    expect(asText(new Piece(letter).dots)).toBe(dots);
    expect(new Piece(letter).maxRotations).toBe(rotations);
  });

  // A typed table invites typing mistakes, so each entry is checked against the one before it.
  it.each(LETTERS)('turns the %s a quarter anticlockwise from each entry to the next', (letter) => {
    const piece = new Piece(letter);
    for (let turns = 0; turns < 4; turns++) {
      const expected = turned(piece.dots);
      piece.rotate();
      expect(asText(piece.dots)).toBe(asText(expected));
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
