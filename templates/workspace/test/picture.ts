interface Dot {
  readonly x: number;
  readonly y: number;
}

/** Draws dots, in whatever order they come: `expect(picture(piece.dots)).toEqual(['-xx', 'xx-'])`. */
export function picture(dots: readonly Dot[]): string[] {
  const span = (values: number[]): number[] => {
    const first = Math.min(...values);
    return Array.from({ length: Math.max(...values) - first + 1 }, (_, index) => first + index);
  };
  const cell = (x: number, y: number): string =>
    dots.some((dot) => dot.x === x && dot.y === y) ? 'x' : '-';
  const columns = span(dots.map(({ x }) => x));
  return span(dots.map(({ y }) => y)).map((y) => columns.map((x) => cell(x, y)).join(''));
}
