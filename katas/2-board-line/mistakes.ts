import type { Edit, Mistake } from 'tetris-katas/kit';

const edit = (find: string, replace: string): Edit => ({ file: 'board-line.ts', find, replace });

const completeIf = (rule: string): Edit[] => [edit('this.cells.every((filled) => filled)', rule)];

const FILLED = 'this.cells.filter(Boolean).length';
const SAME_CELLS = 'this.cells.every((filled, x) => filled === other.cells[x])';
const EQUALS = `this.width === other.width && ${SAME_CELLS}`;
const FULL_MASK = 'width === BITS ? -1 : ~(-1 << width)';

export const mistakes: Mistake[] = [
  {
    id: 'complete-if-first-cell',
    name: 'a line counts as complete when its first cell is filled',
    explanation: 'The answer is given after one cell, before the others are looked at.',
    hint: 'When can a loop over the cells be sure of "yes", and when of "no"?',
    edits: completeIf('this.cells[0]'),
  },
  {
    id: 'complete-if-most-cells',
    name: 'a line counts as complete when most of its cells are filled',
    explanation: 'The filled cells are counted, and fewer than all of them are enough.',
    hint: 'How many filled cells does a line 4 wide need?',
    edits: completeIf(`${FILLED} > this.width / 2`),
    variants: [
      completeIf(`${FILLED} >= this.width / 2`),
      completeIf(`${FILLED} >= this.width - 1`),
      completeIf(`${FILLED} >= this.width - 2`),
    ],
  },
  {
    id: 'complete-if-any-cell',
    name: 'a line counts as complete when any cell is filled',
    explanation: 'The test tells an empty line from the rest, not a complete one.',
    hint: 'Is "not empty" the same as "complete"?',
    edits: completeIf('this.cells.some((filled) => filled)'),
  },
  {
    id: 'complete-ignores-end-cell',
    name: 'a gap at the end of a line is overlooked',
    explanation: 'The search for a gap leaves out the cell next to a wall.',
    hint: 'Write down each x that is looked at in a line 4 wide.',
    edits: completeIf('this.cells.slice(0, -1).every((filled) => filled)'),
    variants: [
      completeIf('this.cells.slice(1).every((filled) => filled)'),
      completeIf('this.cells.slice(1, -1).every((filled) => filled)'),
    ],
  },
  {
    id: 'complete-counts-calls',
    name: 'a cell that is set twice counts twice towards a complete line',
    explanation: 'A counter follows the calls of set and clear, even those that change nothing.',
    hint: 'The count and the cells say the same thing twice. When do they disagree?',
    edits: [
      edit('readonly width: number;', 'readonly width: number; #count: number;'),
      edit('this.width = cells.length;', `this.width = cells.length; this.#count = ${FILLED};`),
      edit('this.cells[x] = true;', 'this.cells[x] = true; this.#count++;'),
      edit('this.cells[x] = false;', 'this.cells[x] = false; this.#count--;'),
      ...completeIf('this.#count === this.width'),
    ],
  },
  {
    id: 'line-mask-overflows',
    name: 'the mask of a complete line is wrong at a width of 32',
    explanation: 'Bit operators work on 32 bits with a sign, and a shift by 32 is a shift by 0.',
    hint: 'Print 1 << 31, 1 << 32 and 2 ** 32.',
    reference: 'bit-mask',
    edits: [edit(FULL_MASK, '(1 << width) - 1')],
    variants: [[edit(FULL_MASK, '2 ** width - 1')], [edit(FULL_MASK, '~(-1 << width)')]],
  },
  {
    id: 'line-drawn-backwards',
    name: 'x counts from the right in the text of a line',
    explanation: 'The text is treated like a binary number, whose bit 0 is at the right.',
    hint: 'Set cell 0 of an empty line. At which wall should the x appear?',
    edits: [
      edit('[...row.slice(1, -1)]', '[...row.slice(1, -1)].reverse()'),
      edit('this.cells.map(', 'this.cells.toReversed().map('),
    ],
    variants: [[edit('this.cells.map(', 'this.cells.toReversed().map(')]],
  },
  {
    id: 'line-counts-walls',
    name: 'the walls count in the width of a line',
    explanation: 'The width is taken from the whole text, which is longer than the line.',
    hint: 'How many characters has "#----#", and how many cells?',
    edits: [
      edit(
        "new BoardLine([...row.slice(1, -1)].map((cell) => cell === 'x'))",
        `Object.assign(new BoardLine([...row.slice(1, -1)].map((cell) => cell === 'x')), {
          width: row.length,
        })`,
      ),
    ],
    variants: [[edit('[...row.slice(1, -1)]', '[...row]')]],
  },
  {
    id: 'line-clear-toggles',
    name: 'clearing an empty cell of a line fills it',
    explanation: 'The cell is flipped, which is right only if it was filled before.',
    hint: 'Should the result depend on what the cell held?',
    reference: 'bit-mask',
    edits: [edit('this.mask &= ~bit(x);', 'this.mask ^= bit(x);')],
  },
  {
    id: 'line-equality-by-identity',
    name: 'a line is equal only to itself',
    explanation: '=== asks whether two objects or arrays are the same one, not what they hold.',
    hint: 'What does [false] === [false] give?',
    edits: [edit(EQUALS, 'this.cells === other.cells')],
  },
  {
    id: 'line-equality-ignores-width',
    name: 'lines of different widths are taken for equal',
    explanation: 'Only cells are compared, and extra cells at the end make no difference.',
    hint: 'What is there to tell "#----#" from "#-----#"?',
    edits: [edit(EQUALS, SAME_CELLS)],
    variants: [
      [
        edit(
          EQUALS,
          '[...this.cells, ...other.cells].every((_, x) => !this.cells[x] === !other.cells[x])',
        ),
      ],
    ],
  },
  {
    id: 'lines-share-cells',
    name: 'empty lines share their cells',
    explanation: 'The empty cells are made once, outside any line, and handed to each.',
    hint: 'Look for state that is static, or that lives at the top of the file.',
    edits: [
      edit(
        'new Array<boolean>(width).fill(false)',
        '(emptyCells[width] ??= new Array<boolean>(width).fill(false))',
      ),
      edit(
        'export class BoardLine {',
        'const emptyCells: boolean[][] = [];\nexport class BoardLine {',
      ),
    ],
  },
];
