import type { Edit, Mistake } from 'tetris-katas/kit';

const edit = (find: string, replace: string): Edit => ({ file: 'minesweeper.ts', find, replace });

const lookUp = (cell: string): Edit[] => [edit('isOnField(rows, x, y) && rows[y][x]', cell)];
const count = (mines: string): Edit[] => [
  edit('return NEIGHBOURS.filter(({ dx, dy }) => isMine(rows, x + dx, y + dy)).length;', mines),
];
const countOnly = (condition: string): Edit[] => [
  edit('isMine(rows, x + dx, y + dy)', `${condition} && isMine(rows, x + dx, y + dy)`),
];
/** Throws where the bounds let it read a row that does not exist. */
const countWithin = (width: string, height: string): Edit[] =>
  count(`return NEIGHBOURS.map(({ dx, dy }) => [x + dx, y + dy])
    .filter(([i, j]) => i >= 0 && j >= 0 && i < ${width} && j < ${height} && rows[j][i] === MINE).length;`);
const countRuns = (goesOn: string): Edit[] =>
  count(`let mines = 0;
    for (const { dx, dy } of NEIGHBOURS) {
      for (let n = 1; (n === 1 || ${goesOn}) && isMine(rows, x + n * dx, y + n * dy); n++) mines++;
    }
    return mines;`);
const withState = (declaration: string): Edit =>
  edit("const MINE = '*';", `const MINE = '*';\n${declaration}`);
const keepRows = (statements: string): Edit[] => [
  edit('let start = 0;', 'let start = 0;\nconst kept: string[] = [];'),
  edit('fields.push(rows);', statements),
];
const print = (ending: string): Edit[] => [edit(".map(printField).join('\\n')", ending)];

/** A misread field is ragged or empty, and then it matters where the solver gets its width. */
const widthOfFirstRow = [
  edit(
    'return rows.map((row, y) => [...row]',
    'const top = [...rows[0]]; return rows.map((_, y) => top',
  ),
  edit('x < rows[y].length', 'x < rows[0].length'),
];
const eitherWidth = (edits: Edit[]): Edit[][] => [edits, [...edits, ...widthOfFirstRow]];

const SOLVED = "rows.map((row, y) => [...row].map((_, x) => solveCell(rows, x, y)).join(''))";
const SIZE = '[Number(match[1]), Number(match[2])]';
const ACROSS = '(x + rows[0].length) % rows[0].length';
/** The cell at `y * width + x` of all the rows joined, without joining them at every look. */
const FLAT = `rows[y + Math.floor(x / rows[0].length)]?.[${ACROSS}]`;
const DOWN = '(y + rows.length) % rows.length';

export const mistakes: Mistake[] = [
  {
    id: 'row-wraps-into-next',
    name: 'the end of one row counts as next to the start of another',
    explanation:
      'With all the cells in one flat list, the cell after the last of a row is the first of the next row. On the field they are far apart.',
    hint: 'Take a cell in the last column. Which cell does your code see to its right?',
    edits: lookUp(FLAT),
    variants: [
      count(`const width = rows[0].length;
        const steps = new Set(NEIGHBOURS.map(({ dx, dy }) => dy * width + dx));
        return [...steps].filter((step) => isMine(rows, (x + step + 2 * width) % width, y + Math.floor((x + step) / width))).length;`),
      lookUp(`(rows[y] && ${FLAT})`),
      lookUp(`x >= 0 && ${FLAT}`),
      lookUp(`x < rows[0].length && ${FLAT}`),
    ],
  },
  {
    id: 'opposite-edge-counted',
    name: 'a mine on the opposite edge is counted',
    explanation:
      'A look past one edge comes back in at the other. `at(-1)`, `slice(-1)` and `%` all do that, but a field does not wrap around.',
    hint: 'What does your code find at x = -1, and at y = -1?',
    edits: lookUp('rows.at(y)?.at(x)'),
    variants: [
      lookUp('rows[y]?.at(x)'),
      lookUp('rows.at(y)?.[x]'),
      lookUp(`rows[${DOWN}][${ACROSS}]`),
      lookUp(`rows[y]?.[${ACROSS}]`),
      lookUp(`rows[${DOWN}][x]`),
      lookUp('rows[y % rows.length]?.[x % rows[0].length]'),
    ],
  },
  {
    id: 'rows-bounded-by-columns',
    name: 'the number of rows and the number of columns are mixed up',
    explanation:
      'A coordinate is checked against the wrong side of the field. Square fields hide this, since both sides are equal.',
    hint: 'Try a field that is higher than it is wide. What is y compared with?',
    edits: countOnly('y + dy < rows[0].length'),
    variants: [
      countOnly('x + dx < rows.length'),
      countOnly('y + dy < rows[0].length && x + dx < rows.length'),
      countWithin('rows[0].length', 'rows[0].length'),
      countWithin('rows.length', 'rows[0].length'),
      [edit('rows.map((row, y) => [...row]', '[...rows[0]].map((_, y) => [...rows[y]]')],
      lookUp('(y < rows[0].length && rows[y]?.[x])'),
    ],
  },
  {
    id: 'run-of-mines-counted',
    name: 'a whole run of mines is counted, not just the nearest',
    explanation:
      'The count goes on in one direction for as long as it finds mines. Only the cell that touches is a neighbour.',
    hint: 'How far from a cell can a mine be and still count?',
    edits: countRuns('true'),
    variants: [countRuns('dy === 0'), countRuns('dx * dy === 0')],
  },
  {
    id: 'rows-left-over',
    name: 'rows are left over from the field before',
    explanation: 'One array collects the rows of every field, and is not replaced between them.',
    hint: 'Where does the array for a field begin its life, and how often does that happen?',
    edits: keepRows('fields.push([...Object.assign(kept, rows)]);'),
    variants: [
      ...eitherWidth(keepRows('kept.push(...rows); fields.push([...kept]);')),
      ...eitherWidth(keepRows('kept.push(...rows); fields.push(kept);')),
      ...eitherWidth(keepRows('fields.push(Object.assign(kept, rows));')),
      [...keepRows('fields.push([...Object.assign(kept, rows)]);'), ...widthOfFirstRow],
      [
        withState('const kept: string[] = [];'),
        edit(SOLVED, `[...Object.assign(kept, ${SOLVED})]`),
      ],
      [withState('const kept: string[] = [];'), edit(SOLVED, `Object.assign(kept, ${SOLVED})`)],
      [
        withState('const kept: string[] = [];'),
        edit('fields.push(rows);', 'fields.push([...Object.assign(kept, rows)]);'),
      ],
    ],
  },
  {
    id: 'empty-line-after-last-field',
    name: 'an empty line follows the last field',
    explanation: 'The empty line is printed as the end of each field, not as a gap between two.',
    hint: 'Three fields have how many gaps?',
    edits: print(".map(printField).map((field) => field + '\\n').join('')"),
    variants: [print(".map(printField).join('\\n') + '\\n'")],
  },
  {
    id: 'no-empty-line-between-fields',
    name: 'no empty line separates two fields',
    explanation: 'The newline after a last row only ends that row. An empty line takes one more.',
    hint: 'Write out, character by character, what lies between a last row and the next heading.',
    edits: print(".map(printField).join('')"),
  },
  {
    id: 'no-final-newline',
    name: 'the last line of the output has no newline',
    explanation: '`join` puts newlines between lines, so the last line goes without.',
    hint: 'Look at the very last character of your output.',
    edits: print(".map(printField).join('\\n').trimEnd()"),
  },
  {
    id: 'diagonals-ignored',
    name: 'mines across a corner are not counted',
    explanation: 'Cells that touch only at a corner are neighbours too, which makes eight.',
    hint: 'Draw a cell and everything that touches it. Tick off the ones that your code looks at.',
    edits: countOnly('dx * dy === 0'),
    variants: [countOnly('dx !== dy'), countOnly('dx !== -dy')],
  },
  {
    id: 'one-digit-sizes',
    name: 'only one digit of a size is read',
    explanation: 'The header is taken apart by position, which works up to 9 rows and 9 columns.',
    hint: 'What does your code make of the header "10 12"?',
    edits: [edit(SIZE, '[Number(match[1][0]), Number(match[2][0])]')],
    variants: [
      [edit(SIZE, '[Number(match[1][0]), Number(match[2])]')],
      ...eitherWidth([
        edit(
          'const rows = parseField(lines, start);',
          `const height = Number(lines[start].text[0]);
          const rows = lines.slice(start + 1, start + 1 + height).map(({ text }) => text);`,
        ),
      ]),
    ],
  },
  {
    id: 'given-rows-overwritten',
    name: 'the answer is written into the rows that were given',
    explanation: 'The array belongs to the caller, who finds numbers in it afterwards.',
    hint: 'Which array does solveField assign to, and who else holds it?',
    edits: [edit(SOLVED, `Object.assign(rows as string[], ${SOLVED})`)],
    variants: [[edit(SOLVED, `[...Object.assign(rows, ${SOLVED})]`)]],
  },
  {
    id: 'field-numbers-carry-over',
    name: 'the field numbers carry on from the call before',
    explanation: 'The counter lives in the module, so it outlasts the call that it counts for.',
    hint: 'Call solveAll twice in one test. What is still there when the second call begins?',
    edits: [withState('let printed = 0;'), edit('${index + 1}:', '${++printed}:')],
  },
];
