/** A place on a grid: x grows to the right, y grows downward. A point never changes. */
export class Point {
  readonly x: number;
  readonly y: number;

  constructor(x: number, y: number) {
    throw new Error('The constructor of Point is not written yet');
  }

  /** A new point, moved by the other one. */
  plus(other: Point): Point {
    throw new Error('plus is not written yet');
  }

  /** Whether the other point is the same place. */
  equals(other: Point): boolean {
    throw new Error('equals is not written yet');
  }
}
