export const ALIVE = '*';
export const DEAD = '.';

const FIRST_ROW_LINE = 2;

export interface Input {
  readonly generations: number;
  readonly rows: readonly string[];
}

export function readInput(text: string): Input {
  const lines = text.trimEnd().split('\n');
  const [header, ...rows] = lines.map((line) => line.trim());
  if (!/^\d+$/.test(header)) refuse(1, 'write the number of generations, in digits');
  if (rows.length === 0) refuse(FIRST_ROW_LINE, 'draw a picture of at least one cell');
  rows.forEach((row, y) => checkRow(row, rows[0].length, FIRST_ROW_LINE + y));
  return { generations: Number(header), rows };
}

function checkRow(row: string, width: number, line: number): void {
  if (!/^[.*]+$/.test(row)) refuse(line, `draw the row with ${ALIVE} and ${DEAD} alone`);
  if (row.length !== width) refuse(line, `make the row as long as the first, which has ${width}`);
}

function refuse(line: number, remedy: string): never {
  throw new Error(`Line ${line}: ${remedy}.`);
}
