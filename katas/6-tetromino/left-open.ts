import type { LeftOpen } from 'tetris-katas/kit';

const isOdd = (block = 'T', orientation = 0): boolean =>
  !/^[TSZOILJ]$/.test(block) || ![0, 1, 2, 3].includes(orientation);

export const leftOpen: LeftOpen = {
  calls: {
    Tetromino: (block?: string, _?: unknown, orientation?: number) => isOdd(block, orientation),
    'Tetromino.copy': (changes?: { block?: string; orientation?: number }) =>
      isOdd(changes?.block, changes?.orientation),
    blockPositions: (block: string) => block !== 'EMPTY' && isOdd(block),
  },
  unordered: ['Tetromino.getBlockPositions'],
};
