import type { Dot, LeftOpen } from 'tetris-katas/kit';

function isOff(this: { width: number; height: number }, { x, y }: Dot): boolean {
  const isWithin = (value: number, size: number): boolean =>
    Number.isInteger(value) && value >= 0 && value < size;
  return !isWithin(x, this.width) || !isWithin(y, this.height);
}

export const leftOpen: LeftOpen = {
  calls: {
    'Board.empty': (width = 10, height = 20) =>
      width > 32 || ![width, height].every(Number.isInteger),
    'Board.fromText': (rows: string[]) =>
      !rows
        .slice(0, -1)
        .every((row) => /^#[-x]{0,32}#$/.test(row) && row.length === rows[0].length),
    'Board.isFilled': isOff,
    'Board.set': isOff,
    'Board.clear': isOff,
  },
  drawnBy: ['Board.asText'],
};
