import fc from 'fast-check';
import { Board } from '../board';

/** Written before a picture in backticks, it gives that board. */
export function drawn([picture]: TemplateStringsArray): Board {
  return Board.fromText(picture.trim().split(/\s+/));
}

/** A board from its rows, top first, without the walls and the floor. */
export function boardOf(...rows: string[]): Board {
  return Board.fromText([...rows.map((row) => `#${row}#`), '#'.repeat(rows[0].length + 2)]);
}

/** An empty top row, and loose cells beneath it. Rows shrink and print better than a board does. */
export function rowsOfWidth(width: number): fc.Arbitrary<string[]> {
  const row = fc
    .array(fc.constantFrom('-', '-', '-', 'x'), { minLength: width, maxLength: width })
    .map((cells) => cells.join(''))
    .filter((cells) => cells.includes('-'));
  return fc.array(row, { minLength: 3, maxLength: 4 }).map((rows) => ['-'.repeat(width), ...rows]);
}

export const letters = fc.constantFrom('I', 'Z', 'S', 'J', 'L', 'T', 'O');
