import type { LeftOpen } from 'tetris-katas/kit';

function isField(rows: readonly string[]): boolean {
  const fits = (row: string): boolean => /^[.*]{1,100}$/.test(row) && row.length === rows[0].length;
  return Array.isArray(rows) && rows.length >= 1 && rows.length <= 100 && rows.every(fits);
}

function isInput(input: string): boolean {
  const lines = input.split('\n');
  while (lines[0] !== '0 0') {
    const [, height, width] = (/^([1-9]\d*) ([1-9]\d*)$/.exec(lines.shift() ?? '') ?? []).map(
      Number,
    );
    const rows = lines.splice(0, height);
    if (rows.length !== height || !isField(rows) || rows[0].length !== width) return false;
  }
  return true;
}

export const leftOpen: LeftOpen = {
  calls: {
    solveField: (rows: string[]) => !isField(rows),
    parseFields: (input: string) => !isInput(input),
    solveAll: (input: string) => !isInput(input),
  },
};
