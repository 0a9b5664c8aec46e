import type { Edit, Mistake } from 'tetris-katas/kit';

const edit = (find: string, replace: string): Edit => ({ file: 'board.ts', find, replace });

const REFILL = 'this.lines = [...emptyLines(cleared, this.width), ...kept];';
const WINDOW = 'y >= minY && y < minY + height';
const NEW_LINE = 'BoardLine.empty(this.width)';
const copyOf = (line: string): string => `BoardLine.fromText(${line}.asText())`;

/** Most learners write a loop over the window. Its direction changes what a bug does. */
const DOWNWARD = 'let y = minY; y < minY + height; y++';
const UPWARD = 'let y = minY + height - 1; y >= minY; y--';

function algorithm(statements: string): Edit[] {
  return [
    edit(
      `const kept = this.lines.filter((line, y) => !(isInWindow(y) && line.isComplete()));
      const cleared = this.height - kept.length;
      ${REFILL}`,
      `const { lines } = this; let cleared = 0; ${statements}`,
    ),
  ];
}

function loop(header: string, onCompleteLine: string, after = ''): Edit[] {
  return algorithm(
    `for (${header}) if (lines[y].isComplete()) { cleared++; ${onCompleteLine} } ${after}`,
  );
}

const shiftDownTo = (top: number): string =>
  `for (let to = y; to > ${top}; to--) lines[to] = ${copyOf('lines[to - 1]')};`;
/** Many empty the line before they shift, which hides a bug when the line is at the top. */
const EMPTY_FIRST = `lines[y] = ${NEW_LINE};`;
const shareDownTo = (top: number): string =>
  `for (let to = y; to > ${top}; to--) lines[to] = lines[to - 1];`;
const REMOVE = `lines.splice(y, 1); lines.unshift(${NEW_LINE});`;
const LOOK_AGAIN = 'y++; minY++; height--;';

export const mistakes: Mistake[] = [
  {
    id: 'top-row-not-emptied',
    name: 'the top row is copied down but not emptied',
    explanation:
      'Every row takes the cells of the one above. The top row has none, and keeps its own.',
    hint: 'What should row 0 hold once everything has fallen?',
    edits: loop(DOWNWARD, shiftDownTo(0)),
    variants: [
      loop(UPWARD, shiftDownTo(0) + LOOK_AGAIN),
      loop(DOWNWARD, shareDownTo(0)),
      [
        edit(
          'emptyLines(cleared, this.width)',
          `this.lines.slice(0, cleared).map((line) => ${copyOf('line')})`,
        ),
      ],
      loop(DOWNWARD, EMPTY_FIRST + shiftDownTo(0)),
      loop(DOWNWARD, EMPTY_FIRST + shareDownTo(0)),
      loop(UPWARD, EMPTY_FIRST + shiftDownTo(0) + LOOK_AGAIN),
    ],
  },
  {
    id: 'shift-stops-early',
    name: 'the rows stop falling one short of the top, so row 1 is doubled',
    explanation: 'Row 1 is copied down, but row 0 is never copied into row 1.',
    hint: 'Follow your loop by hand. Which is the last row that it writes to?',
    edits: loop(DOWNWARD, `${shiftDownTo(1)} lines[0] = ${NEW_LINE};`),
    variants: [
      loop(UPWARD, `${shiftDownTo(1)} lines[0] = ${NEW_LINE}; ${LOOK_AGAIN}`),
      loop(DOWNWARD, shiftDownTo(1)),
      algorithm(
        `for (let y = minY + height - 1; y > 0; y--) {
          if (isInWindow(y) && lines[y].isComplete()) cleared++;
          else lines[y + cleared] = ${copyOf('lines[y]')};
        }
        lines.splice(0, cleared, ...emptyLines(cleared, this.width));`,
      ),
      loop(DOWNWARD, `${shareDownTo(1)} lines[0] = ${NEW_LINE};`),
      loop(DOWNWARD, EMPTY_FIRST + shiftDownTo(1)),
      loop(DOWNWARD, `${EMPTY_FIRST} ${shiftDownTo(1)} lines[0] = ${NEW_LINE};`),
      loop(UPWARD, EMPTY_FIRST + shiftDownTo(1) + LOOK_AGAIN),
    ],
  },
  {
    id: 'rows-never-fall',
    name: 'the line is emptied, but the rows above it stay where they were',
    explanation: 'A complete line is replaced by an empty one, which leaves the stack hanging.',
    hint: 'Where on the board should the empty row appear?',
    edits: loop(DOWNWARD, EMPTY_FIRST),
  },
  {
    id: 'new-rows-are-one-object',
    name: 'the new empty rows are one object',
    explanation: 'One empty row is put in several places, so setting a cell in one sets it in all.',
    hint: 'How many rows come in, and how many times does the code that makes one run?',
    edits: [edit('...emptyLines(cleared, this.width)', `...new Array(cleared).fill(${NEW_LINE})`)],
  },
  {
    id: 'ignores-last-column',
    name: 'the last column is ignored',
    explanation: 'A row with a gap at the right wall is taken for complete.',
    hint: 'Write down each x that is looked at on a board 4 wide.',
    edits: [edit('line.isComplete()', "!line.asText().slice(1, -2).includes('-')")],
  },
  {
    id: 'skips-adjacent-line',
    name: 'the second of two adjacent lines is skipped',
    explanation: 'Removing a line moves its neighbour into a row that the loop has already passed.',
    hint: 'Just after a line is removed, what is in its row? Which row do you look at next?',
    edits: loop(UPWARD, REMOVE),
    variants: [
      loop(UPWARD, `${REMOVE} minY++; height--;`),
      ...['y < minY + height', 'y < minY + height - cleared'].map((inWindow) =>
        loop(
          `let y = minY; ${inWindow} && y < lines.length; y++`,
          'lines.splice(y, 1);',
          'lines.unshift(...emptyLines(cleared, this.width));',
        ),
      ),
      loop(DOWNWARD, `${REMOVE} y++;`),
    ],
  },
  {
    id: 'count-is-one',
    name: 'the count is 1 however many lines are cleared',
    explanation: 'The result says that something was cleared, but not how much.',
    hint: 'Is a value from your first test still in the code?',
    edits: [edit('return cleared;', 'return Math.min(cleared, 1);')],
    variants: [[edit('return cleared;', 'return 1;')]],
  },
  {
    id: 'count-adds-up',
    name: 'the count adds up across calls',
    explanation:
      'The counter outlives the call, so the result includes the lines of earlier calls.',
    hint: 'When is your counter set to 0?',
    edits: [
      edit('export class Board {', 'export class Board { #total = 0;'),
      edit('return cleared;', 'return (this.#total += cleared);'),
    ],
    variants: [
      [
        edit('export class Board {', 'let total = 0;\nexport class Board {'),
        edit('return cleared;', 'return (total += cleared);'),
      ],
    ],
  },
  {
    id: 'ignores-window',
    name: 'complete lines outside the window are cleared too',
    explanation: 'The search for complete lines covers rows that the caller did not ask about.',
    hint: 'Which rows does clearLines(1, 2) speak of? Do both arguments reach your search?',
    edits: [edit(WINDOW, 'true')],
    variants: [[edit(WINDOW, 'y >= minY')], [edit(WINDOW, 'y < minY + height')]],
  },
  {
    id: 'window-one-row-off',
    name: 'the window ends one row too late or too early',
    explanation: 'The last row of the window is minY + height - 1, and the search ends elsewhere.',
    hint: 'List the rows that you look at for clearLines(1, 2). There should be two.',
    edits: [edit(WINDOW, 'y >= minY && y <= minY + height')],
    variants: [
      loop('let y = minY; y <= minY + height; y++', REMOVE),
      [edit(WINDOW, 'y >= minY && y < minY + height - 1')],
    ],
  },
  {
    id: 'clears-fallen-line',
    name: 'a complete line that falls into the window is cleared too',
    explanation: 'The window is searched again after rows have fallen, when it holds other rows.',
    hint: 'The window speaks of the board as it was before the call. Decide first, then move.',
    edits: loop(UPWARD, `${REMOVE} y++;`),
  },
  {
    id: 'new-rows-at-the-bottom',
    name: 'the new empty rows come in at the bottom',
    explanation: 'The empty rows are added at the end of the rows, and the end is the floor.',
    hint: 'Is row 0 the top or the bottom?',
    edits: [edit(REFILL, 'this.lines = [...kept, ...emptyLines(cleared, this.width)];')],
  },
];
