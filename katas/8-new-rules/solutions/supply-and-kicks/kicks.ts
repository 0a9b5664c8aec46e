import { Point } from './point';

/** The steps that a turning piece tries, in order. The old rule is a list of one. */
export const NO_KICKS: readonly Point[] = [new Point(0, 0)];

export const WALL_KICKS: readonly Point[] = [
  ...NO_KICKS,
  new Point(-1, 0),
  new Point(1, 0),
  new Point(0, -1),
  new Point(-2, 0),
  new Point(-3, 0),
];
