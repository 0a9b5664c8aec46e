import type { LeftOpen } from 'tetris-katas/kit';

function isInput(input: string): boolean {
  if (!/^(0|[1-9]\d?)\n([.*]{1,40}\n){1,40}$/.test(input)) return false;
  const [generations, ...rows] = input.trimEnd().split('\n');
  return Number(generations) <= 40 && rows.every((row) => row.length === rows[0].length);
}

export const leftOpen: LeftOpen = { calls: { evolve: (input: string) => !isInput(input) } };
