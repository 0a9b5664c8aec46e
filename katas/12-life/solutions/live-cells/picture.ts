import { ALIVE, DEAD } from './input';
import type { Cell, World } from './world';

export function cellsIn(rows: readonly string[]): Cell[] {
  return rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === ALIVE ? { x, y } : [])));
}

export function printed(world: World): string {
  if (world.liveCells.length === 0) return '';
  const xs = spanOf(world.liveCells.map(({ x }) => x));
  const ys = spanOf(world.liveCells.map(({ y }) => y));
  const rowAt = (y: number): string =>
    xs.map((x) => (world.isAlive({ x, y }) ? ALIVE : DEAD)).join('');
  return [`${xs[0]} ${ys[0]}`, ...ys.map(rowAt)].map((line) => `${line}\n`).join('');
}

/** Every whole number from the least of the values to the greatest. */
function spanOf(values: readonly number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  const [least, greatest] = [sorted[0], sorted[sorted.length - 1]];
  return Array.from({ length: greatest - least + 1 }, (_, index) => least + index);
}
