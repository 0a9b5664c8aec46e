import { Point } from './point';

/** One rotation of one piece. */
export class PieceShape {
  readonly dots: readonly Point[];
  readonly height: number;

  /** Takes the dots as text: `0,0 1,0 2,0 3,0`. */
  constructor(dots: string) {
    // Every piece of a type hands out this one array, so nobody may change it.
    this.dots = Object.freeze(dots.split(' ').map(parsePoint));
    this.height = Math.max(...this.dots.map(({ y }) => y)) + 1;
  }
}

function parsePoint(text: string): Point {
  const [x, y] = text.split(',').map(Number);
  return new Point(x, y);
}
