const MINE = '*';
const LONGEST_SIDE = 100;
const HEADER = /^(\d+)\s+(\d+)$/;
const END_OF_INPUT = /^0\s+0$/;

// prettier-ignore
const NEIGHBOURS = [
  { dx: -1, dy: -1 }, { dx: 0, dy: -1 }, { dx: 1, dy: -1 },
  { dx: -1, dy:  0 },                    { dx: 1, dy:  0 },
  { dx: -1, dy:  1 }, { dx: 0, dy:  1 }, { dx: 1, dy:  1 },
];

interface Line {
  readonly number: number;
  readonly text: string;
}

export function solveField(rows: readonly string[]): string[] {
  return rows.map((row, y) => [...row].map((_, x) => solveCell(rows, x, y)).join(''));
}

export function parseFields(input: string): string[][] {
  const lines = linesOf(input);
  const fields: string[][] = [];
  let start = 0;
  while (start < lines.length && !END_OF_INPUT.test(lines[start].text)) {
    const rows = parseField(lines, start);
    fields.push(rows);
    start += 1 + rows.length;
  }
  return fields;
}

export function solveAll(input: string): string {
  return parseFields(input).map(solveField).map(printField).join('\n');
}

function solveCell(rows: readonly string[], x: number, y: number): string {
  return isMine(rows, x, y) ? MINE : String(minesAround(rows, x, y));
}

function minesAround(rows: readonly string[], x: number, y: number): number {
  return NEIGHBOURS.filter(({ dx, dy }) => isMine(rows, x + dx, y + dy)).length;
}

/** Off the field there is no mine, so edges and corners need no case of their own. */
function isMine(rows: readonly string[], x: number, y: number): boolean {
  return isOnField(rows, x, y) && rows[y][x] === MINE;
}

function isOnField(rows: readonly string[], x: number, y: number): boolean {
  return y >= 0 && y < rows.length && x >= 0 && x < rows[y].length;
}

function printField(rows: readonly string[], index: number): string {
  return [`Field #${index + 1}:`, ...rows].map((line) => `${line}\n`).join('');
}

/** The lines that hold something. To `trim`, a byte order mark is white space too. */
function linesOf(input: string): Line[] {
  return input
    .split(/\r\n|\r|\n/)
    .map((text, index) => ({ number: index + 1, text: text.trim() }))
    .filter(({ text }) => text !== '');
}

function parseField(lines: readonly Line[], start: number): string[] {
  const { height, width } = parseHeader(lines[start]);
  const rows = lines.slice(start + 1, start + 1 + height).map((line) => parseRow(line, width));
  if (rows.length < height) refuse(lines[start + rows.length], 'a row is missing after this line.');
  return rows;
}

function parseHeader(line: Line): { height: number; width: number } {
  const match = HEADER.exec(line.text);
  if (!match) refuse(line, 'expected a header here: rows and columns, such as "3 5".');
  const [height, width] = [Number(match[1]), Number(match[2])];
  if (!isSide(height) || !isSide(width)) {
    refuse(line, `a field has 1 to ${LONGEST_SIDE} rows and 1 to ${LONGEST_SIDE} columns.`);
  }
  return { height, width };
}

function isSide(length: number): boolean {
  return length >= 1 && length <= LONGEST_SIDE;
}

function parseRow(line: Line, width: number): string {
  const { text } = line;
  if (HEADER.test(text)) refuse(line, 'a row is missing before this header.');
  const stray = /[^*.]/u.exec(text);
  if (stray) refuse(line, `${JSON.stringify(stray[0])} is neither "*" nor ".".`);
  if (text.length !== width) {
    refuse(line, `this row is ${text.length} wide, but its header says ${width}.`);
  }
  return text;
}

function refuse(line: Line, reason: string): never {
  throw new Error(`Line ${line.number}: ${reason}`);
}
