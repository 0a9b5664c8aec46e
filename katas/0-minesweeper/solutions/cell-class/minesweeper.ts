import { Cell } from './cell';
import { printFields, readFields } from './field-text';

export function solveField(rows: readonly string[]): string[] {
  return rows.map((row, y) => [...row].map((_, x) => new Cell(rows, x, y).symbol).join(''));
}

export function parseFields(input: string): string[][] {
  return readFields(input);
}

export function solveAll(input: string): string {
  return printFields(parseFields(input).map(solveField));
}
