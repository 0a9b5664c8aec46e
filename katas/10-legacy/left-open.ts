import type { LeftOpen } from 'tetris-katas/kit';

export const leftOpen: LeftOpen = {
  calls: {
    'Scorer.lock'(rows: string[], soft: number, hard: number, spin?: boolean) {
      const isBoard = rows.every((row) => /^[x-]+$/.test(row) && row.length === rows[0].length);
      const lines = rows.filter((row) => !row.includes('-')).length;
      const areCounts = [soft, hard].every((count) => Number.isInteger(count) && count >= 0);
      return !(isBoard && rows.join('').includes('x') && areCounts && lines <= (spin ? 3 : 4));
    },
  },
};
