import type { Arbitrary } from 'fast-check';
import { grids } from 'tetris-katas/kit';

export const MIN_SIDE = 4;
export const MAX_WIDTH = 32;
export const MAX_HEIGHT = 40;

/** The rows of a board without its walls and floor, in every size that the course checks. */
export function boardCells(): Arbitrary<string[]> {
  return grids({
    width: [MIN_SIDE, MAX_WIDTH],
    height: [MIN_SIDE, MAX_HEIGHT],
    cells: ['-', 'x'],
    fullRows: true,
  });
}

/** A board's picture from the rows of its cells. */
export function walled(cells: readonly string[]): string[] {
  return [...cells.map((row) => `#${row}#`), '#'.repeat(cells[0].length + 2)];
}

export function cellsWhere(
  width: number,
  height: number,
  isFilled: (x: number, y: number) => boolean,
): string[] {
  return range(0, height - 1).map((y) =>
    range(0, width - 1)
      .map((x) => (isFilled(x, y) ? 'x' : '-'))
      .join(''),
  );
}

/** A fixed pattern with no symmetry, in which a cell that is read from the wrong place shows. */
export function isSpeckled(x: number, y: number): boolean {
  return (x * x + 3 * x * y + 5 * y * y + y + 2 * x) % 41 < 20;
}

export function withCellFlipped(row: string, x: number): string {
  return row.slice(0, x) + (row[x] === 'x' ? '-' : 'x') + row.slice(x + 1);
}

/** The place that the kit's `at` turns into this index. */
export function placeOf(index: number, size: number): number {
  return (index + 0.5) / size;
}

/** From `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
