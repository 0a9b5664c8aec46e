import { LineReader } from './line-reader';

const LARGEST = 100;
const SIZE = /^(\d+)\s+(\d+)$/;

interface Size {
  readonly rows: number;
  readonly columns: number;
}

export function readFields(input: string): string[][] {
  const reader = new LineReader(input);
  const fields: string[][] = [];
  for (let size = readSize(reader); size; size = readSize(reader)) {
    fields.push(readRows(reader, size));
  }
  return fields;
}

export function printFields(fields: readonly (readonly string[])[]): string {
  return fields.map((rows, index) => `Field #${index + 1}:\n${rows.join('\n')}\n`).join('\n');
}

/** The size of the next field, or nothing when there are no more. */
function readSize(reader: LineReader): Size | undefined {
  const header = reader.next();
  if (header === undefined) return undefined;
  const match = SIZE.exec(header);
  if (!match) throw reader.error('expected a header here: rows and columns, such as "3 5".');
  const [rows, columns] = match.slice(1).map(Number);
  if (rows === 0 && columns === 0) return undefined;
  if (Math.min(rows, columns) < 1 || Math.max(rows, columns) > LARGEST) {
    throw reader.error(`a field has 1 to ${LARGEST} rows and 1 to ${LARGEST} columns.`);
  }
  return { rows, columns };
}

function readRows(reader: LineReader, { rows, columns }: Size): string[] {
  return Array.from({ length: rows }, () => readRow(reader, columns));
}

function readRow(reader: LineReader, columns: number): string {
  const row = reader.next();
  if (row === undefined) throw reader.error('a row is missing after this line.');
  if (SIZE.test(row)) throw reader.error('a row is missing before this header.');
  const stranger = row.match(/[^*.]/u)?.[0];
  if (stranger) throw reader.error(`${JSON.stringify(stranger)} is neither "*" nor ".".`);
  if (row.length !== columns) {
    throw reader.error(`this row is ${row.length} wide, but its header says ${columns}.`);
  }
  return row;
}
