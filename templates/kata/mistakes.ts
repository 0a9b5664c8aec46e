import type { Mistake } from 'tetris-katas/kit';

export const mistakes: Mistake[] = [
  {
    id: 'sample-upside-down',
    name: 'the picture is turned upside down as well',
    explanation: 'A mirror beside a picture swaps left and right, and leaves the top at the top.',
    hint: 'Compare your first row with the first row that was given.',
    edits: [{ file: 'sample.ts', find: 'rows.map(', replace: 'rows.toReversed().map(' }],
  },
];
