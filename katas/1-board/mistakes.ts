import type { Edit, Mistake } from 'tetris-katas/kit';

const edit = (find: string, replace: string): Edit => ({ file: 'board.ts', find, replace });

const NEW_ROWS = 'Array.from({ length: height }, () => emptyRow(width))';
const ONE_ROW = 'new Array(height).fill(emptyRow(width))';
const EQUALS = 'this.asText() === other.asText()';
const READ = 'return this.cells[dot.y][dot.x];';
const SET = 'this.cells[dot.y][dot.x] = true;';
const CLEAR = 'this.cells[dot.y][dot.x] = false;';
const FROM_TEXT = 'return new Board(rows.slice(0, -1).map(rowFromText));';

export const mistakes: Mistake[] = [
  {
    id: 'rows-are-one-array',
    name: 'every row of a new board is the same array',
    explanation: 'One row is made and put in every place, so setting a cell fills its column.',
    hint: 'How many times does the code that makes a row run?',
    edits: [edit(NEW_ROWS, ONE_ROW)],
    variants: [
      [edit(NEW_ROWS, ONE_ROW), onTopOfEmpty("if (cell === 'x') board.set({ x, y });")],
      [edit(NEW_ROWS, ONE_ROW), onTopOfEmpty("board.cells[y][x] = cell === 'x';")],
    ],
  },
  {
    id: 'board-equality-by-identity',
    name: 'a board is equal only to itself',
    explanation: '=== asks whether two objects or arrays are the same one, not what they hold.',
    hint: 'What does [false] === [false] give?',
    edits: [edit(EQUALS, 'this.cells === other.cells')],
  },
  {
    id: 'board-equality-ignores-size',
    name: 'boards of different sizes are taken for equal',
    explanation: 'Only the cells of one board are compared, so what the other has more is missed.',
    hint: 'Try a.equals(b) and b.equals(a) where b is the larger.',
    edits: [
      edit(
        EQUALS,
        'this.cells.every((row, y) => row.every((on, x) => on === other.cells[y]?.[x]))',
      ),
    ],
    variants: [
      [
        edit(
          EQUALS,
          'this.cells.every((row, y) => row.every((on, x) => on === other.cells[y][x]))',
        ),
      ],
      [
        edit(
          EQUALS,
          `[[this, other], [other, this]].every(([a, b]) =>
            a.cells.every((row, y) => row.every((on, x) => !on || b.cells[y]?.[x])))`,
        ),
      ],
    ],
  },
  {
    id: 'board-equality-ignores-cells',
    name: 'any two boards of one size are taken for equal',
    explanation: 'The widths and heights are compared, but a difference in the cells is lost.',
    hint: 'Does a cell that differs reach the result? A return inside forEach does not.',
    edits: [edit(EQUALS, 'this.width === other.width && this.height === other.height')],
  },
  {
    id: 'board-swaps-x-and-y',
    name: 'x picks the row and y the column',
    explanation: 'The cells are stored row by row, but looked up with x first.',
    hint: 'Which coordinate says how far down a cell is?',
    edits: [
      edit(READ, 'return this.cells[dot.x][dot.y];'),
      edit(SET, 'this.cells[dot.x][dot.y] = true;'),
      edit(CLEAR, 'this.cells[dot.x][dot.y] = false;'),
    ],
  },
  {
    id: 'board-counts-walls',
    name: 'the walls or the floor of a picture count in its size',
    explanation: 'The size is taken from the whole picture, which is larger than the board.',
    hint: 'Count the characters of a row, then its cells. Do the same for the rows.',
    edits: sizeOfPicture('rows[0].length', 'rows.length'),
    variants: [
      sizeOfPicture('rows[0].length', 'rows.length - 1'),
      sizeOfPicture('rows[0].length - 2', 'rows.length'),
    ],
  },
  {
    id: 'board-text-ends-in-newline',
    name: 'the picture ends in a newline',
    explanation: 'A newline follows every row, the floor too, where it belongs only between rows.',
    hint: 'Five rows need how many newlines?',
    edits: [edit(".join('\\n')", ".join('\\n') + '\\n'")],
  },
  {
    id: 'board-toggles-cell',
    name: 'setting a filled cell empties it',
    explanation: 'The cell is flipped, which is right only if it held the opposite before.',
    hint: 'Should the result depend on what the cell held?',
    edits: [edit(SET, 'this.cells[dot.y][dot.x] = !this.cells[dot.y][dot.x];')],
  },
  {
    id: 'boards-share-cells',
    name: 'empty boards share their cells',
    explanation: 'The empty rows are made once, outside any board, and handed to each.',
    hint: 'Look for state that is static, or that lives at the top of the file.',
    edits: [
      edit(NEW_ROWS, `(emptyCells[width + 'x' + height] ??= ${NEW_ROWS})`),
      edit(
        'export class Board {',
        'const emptyCells: Record<string, boolean[][]> = {};\nexport class Board {',
      ),
    ],
  },
  {
    id: 'board-takes-floor-from-argument',
    name: "fromText takes the floor out of the caller's array",
    explanation: 'The floor is removed from the array itself, which the caller may use again.',
    hint: 'Which array methods change the array, and which return a new one?',
    edits: [edit(FROM_TEXT, '(rows as string[]).pop(); return new Board(rows.map(rowFromText));')],
  },
  {
    id: 'board-needs-both-sides-small',
    name: 'a board is accepted although one of its sides is too short',
    explanation: 'The board is refused only when its width and its height are both too small.',
    hint: 'Read your condition aloud for a board of 3 by 20.',
    edits: [
      edit(
        'if (!isBetween(width, MIN_WIDTH, MAX_WIDTH)) {',
        'if (width > MAX_WIDTH || (width < MIN_WIDTH && height < MIN_HEIGHT)) {',
      ),
      edit('if (!isBetween(height, MIN_HEIGHT, Infinity)) {', 'if (!Number.isInteger(height)) {'),
    ],
  },
  {
    id: 'board-floor-of-any-length',
    name: 'a floor of the wrong length is accepted',
    explanation: 'The last row is checked for what it is made of, but not for how long it is.',
    hint: 'For a given width, how many different floors are right?',
    edits: [edit('rows.at(-1) !== floor(width)', '!/^#+$/.test(rows[rows.length - 1])')],
  },
];

function sizeOfPicture(width: string, height: string): Edit[] {
  return [
    edit(
      FROM_TEXT,
      `const board = new Board(rows.slice(0, -1).map(rowFromText));
      return Object.assign(board, { width: ${width}, height: ${height} });`,
    ),
    edit('floor(this.width)', 'floor(this.cells[0].length)'),
  ];
}

/** Makes `fromText` start from an empty board, so that it inherits a bug of `empty`. */
function onTopOfEmpty(forEachCell: string): Edit {
  return edit(
    FROM_TEXT,
    `const board = Board.empty(rows[0].length - 2, rows.length - 1);
    rows.slice(0, -1).forEach((row, y) => [...row.slice(1, -1)].forEach((cell, x) => {
      ${forEachCell}
    }));
    return board;`,
  );
}
