import type { LeftOpen } from 'tetris-katas/kit';

export const leftOpen: LeftOpen = {
  calls: {
    Game: (_board: unknown, _random: unknown, options: object = {}) =>
      typeof options !== 'object' ||
      Object.entries(options).some(
        ([name, value]) => name !== 'wallKicks' || typeof value !== 'boolean',
      ),
  },
};
