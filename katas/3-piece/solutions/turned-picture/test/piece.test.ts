import { Piece } from '../piece';

/** The dots as rows of `x` and `-`. */
function picture(dots) {
  const upTo = (axis) => [...Array(Math.max(...dots.map((dot) => dot[axis])) + 1).keys()];
  const cell = (x, y) => (dots.some((dot) => dot.x === x && dot.y === y) ? 'x' : '-');
  const row = (y) => upTo('x').map((x) => cell(x, y));
  return upTo('y').map((y) => row(y).join(''));
}

// prettier-ignore
describe.each([
  [0, 'I', [['xxxx'], ['x', 'x', 'x', 'x']]],
  [1, 'Z', [['xx-', '-xx'], ['-x', 'xx', 'x-']]],
  [2, 'S', [['-xx', 'xx-'], ['x-', 'xx', '-x']]],
  [3, 'J', [['xxx', '--x'], ['xx', 'x-', 'x-'], ['x--', 'xxx'], ['-x', '-x', 'xx']]],
  [4, 'L', [['xxx', 'x--'], ['x-', 'x-', 'xx'], ['--x', 'xxx'], ['xx', '-x', '-x']]],
  [5, 'T', [['xxx', '-x-'], ['x-', 'xx', 'x-'], ['-x-', 'xxx'], ['-x', 'xx', '-x']]],
  [6, 'O', [['xx', 'xx']]],
] as const)('piece %i, the %s', (index, letter, pictures) => {
  it('is known by its letter and by its index', () => {
    expect(new Piece(letter).index).toBe(index);
    expect(new Piece(index).letter).toBe(letter);
  });

  it('counts its different rotations', () => {
    expect(new Piece(letter).maxRotations).toBe(pictures.length);
  });

  it('turns through its pictures and back to the first', () => {
    const piece = new Piece(letter);
    for (const rows of pictures) {
      expect(picture(piece.dots)).toEqual(rows);
      expect(piece.height).toBe(rows.length);
      piece.rotate();
    }
    expect(piece.rotation).toBe(0);
  });
});

describe('a piece', () => {
  it('can start in any rotation', () => {
    expect(picture(new Piece('T', 2).dots)).toEqual(['-x-', 'xxx']);
  });

  it('wraps from the first rotation to the last in direction -1', () => {
    const piece = new Piece('T', 0, -1);
    piece.rotate();
    expect(piece.rotation).toBe(3);
  });

  it('turns alone', () => {
    const [turning, resting] = [new Piece('I'), new Piece('I')];
    turning.rotate();
    expect(picture(resting.dots)).toEqual(['xxxx']);
  });

  it.each(['X', 't', 'IZ', '', 7, -1, 1.5])('of type %p is refused', (type) => {
    expect(() => new Piece(type as number)).toThrow();
  });
});
