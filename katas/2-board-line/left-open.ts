import type { LeftOpen } from 'tetris-katas/kit';

function isOff(this: { width: number }, x: number): boolean {
  return !Number.isInteger(x) || x < 0 || x >= this.width;
}

export const leftOpen: LeftOpen = {
  calls: {
    'BoardLine.empty': (width: number) => !Number.isInteger(width) || width < 4 || width > 32,
    'BoardLine.fromText': (row: string) => !/^#[-x]{4,32}#$/.test(row),
    'BoardLine.isFilled': isOff,
    'BoardLine.set': isOff,
    'BoardLine.clear': isOff,
  },
  drawnBy: ['BoardLine.asText'],
};
