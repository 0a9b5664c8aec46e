import type { Dot } from 'tetris-katas/kit';

export function drawOffsets(offsets: readonly Dot[]): string[] {
  const span = (values: number[]): number[] => {
    const first = Math.min(...values);
    return Array.from({ length: Math.max(...values) - first + 1 }, (_, index) => first + index);
  };
  const mark = (x: number, y: number): string => {
    if (x === 0 && y === 0) return 'o';
    return offsets.some((offset) => offset.x === x && offset.y === y) ? 'x' : '-';
  };
  const columns = span(offsets.map(({ x }) => x));
  return span(offsets.map(({ y }) => y)).map((y) => columns.map((x) => mark(x, y)).join(''));
}
