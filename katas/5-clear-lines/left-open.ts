import type { LeftOpen } from 'tetris-katas/kit';

export const leftOpen: LeftOpen = {
  calls: {
    'Board.clearLines'(this: { height: number }, minY: number, height: number) {
      return !(minY >= 0 && height >= 1 && minY + height <= this.height);
    },
  },
};
