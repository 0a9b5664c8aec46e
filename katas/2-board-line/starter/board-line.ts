/** One row of a board, 4 to 32 cells wide. x counts from 0, at the left. */
export class BoardLine {
  static empty(width: number): BoardLine {
    throw new Error('empty is not written yet');
  }

  /** Reads a row with its walls, such as "#-x--#". */
  static fromText(row: string): BoardLine {
    throw new Error('fromText is not written yet');
  }

  /** The walls do not count. A field will do as well as a getter. */
  get width(): number {
    throw new Error('width is not written yet');
  }

  isFilled(x: number): boolean {
    throw new Error('isFilled is not written yet');
  }

  /** Fills the cell. */
  set(x: number): void {
    throw new Error('set is not written yet');
  }

  /** Empties the cell. */
  clear(x: number): void {
    throw new Error('clear is not written yet');
  }

  /** Whether every cell is filled. */
  isComplete(): boolean {
    throw new Error('isComplete is not written yet');
  }

  /** The row with its walls. */
  asText(): string {
    throw new Error('asText is not written yet');
  }

  /** Whether the other line has the same width and the same cells. */
  equals(other: BoardLine): boolean {
    throw new Error('equals is not written yet');
  }
}
