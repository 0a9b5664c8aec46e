import type { Dot } from 'tetris-katas/kit';

/** The dots of a picture of `x` and `-`. */
export function dotsIn(rows: readonly string[]): Dot[] {
  const stray = rows.join('').match(/[^-x\s]/);
  if (stray) throw new Error(`Draw a piece with x and -, not with "${stray[0]}".`);
  return rows.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === 'x' ? [{ x, y }] : [])));
}

/** Cuts pictures that stand side by side apart, at the columns that hold only spaces. */
export function picturesIn(rows: readonly string[]): string[][] {
  const width = Math.max(...rows.map((row) => row.length));
  const isUsed = (x: number): boolean => rows.some((row) => row.charAt(x).trim() !== '');
  const outline = Array.from({ length: width }, (_, x) => (isUsed(x) ? 'x' : ' ')).join('');
  return [...outline.matchAll(/x+/g)].map(({ index, 0: columns }) =>
    rows.map((row) => row.slice(index, index + columns.length)),
  );
}

/** Dots from text such as `0,0 1,0`. */
export function parseDots(text: string): Dot[] {
  return text.split(/(?<!,)\s+/).map((pair) => {
    const match = /^(-?\d+),\s*(-?\d+)$/.exec(pair);
    if (!match) throw new Error(`Write dots as "0,0 1,0". "${pair}" is no dot.`);
    return { x: Number(match[1]), y: Number(match[2]) };
  });
}
