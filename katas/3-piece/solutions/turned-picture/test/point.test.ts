import { Point } from '../point';

describe('a point', () => {
  it('knows its x and its y', () => {
    expect(new Point(2, 3)).toMatchObject({ x: 2, y: 3 });
  });

  it('adds x to x and y to y', () => {
    expect(new Point(2, 3).plus(new Point(10, -1))).toEqual(new Point(12, 2));
  });

  it('stays as it is when added to', () => {
    const point = new Point(2, 3);
    point.plus(new Point(1, 1));
    expect(point).toEqual(new Point(2, 3));
  });

  it('equals another point at the same place', () => {
    expect(new Point(2, 3).equals(new Point(2, 3))).toBe(true);
  });

  it.each([
    [9, 3],
    [2, 9],
    [3, 2],
  ])('at 2,3 differs from one at %i,%i', (x, y) => {
    expect(new Point(2, 3).equals(new Point(x, y))).toBe(false);
  });
});
