import type { Dot } from 'tetris-katas/kit';

/** The picture of dots that count from the top left of their bounding box. */
export function pictureOf(dots: readonly Dot[]): string[] {
  const upTo = (axis: keyof Dot): number[] => [
    ...Array(Math.max(...dots.map((dot) => dot[axis])) + 1).keys(),
  ];
  const cell = (x: number, y: number): string =>
    dots.some((dot) => dot.x === x && dot.y === y) ? 'x' : '-';
  return upTo('y').map((y) => upTo('x').reduce((row, x) => row + cell(x, y), ''));
}
