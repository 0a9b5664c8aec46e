/**
 * A Tetris board. x grows to the right and y grows downward, both from 0.
 * In its picture, # is wall and floor, - is an empty cell and x a filled one.
 */
export class Board {
  /** 10 wide and 20 high unless given. Throws if either is under 4. */
  static empty(width?: number, height?: number): Board {
    throw new Error('empty is not written yet');
  }

  /** Reads a picture. Throws if it is too small, or if its last row is not the floor. */
  static fromText(rows: readonly string[]): Board {
    throw new Error('fromText is not written yet');
  }

  /** The walls do not count. A field will do as well as a getter. */
  get width(): number {
    throw new Error('width is not written yet');
  }

  /** The floor does not count. */
  get height(): number {
    throw new Error('height is not written yet');
  }

  isFilled(dot: { x: number; y: number }): boolean {
    throw new Error('isFilled is not written yet');
  }

  /** Fills the cell. */
  set(dot: { x: number; y: number }): void {
    throw new Error('set is not written yet');
  }

  /** Empties the cell. */
  clear(dot: { x: number; y: number }): void {
    throw new Error('clear is not written yet');
  }

  /** The rows and the floor, joined by \n, with no final newline. */
  asText(): string {
    throw new Error('asText is not written yet');
  }

  /** Whether the other board has the same size and the same cells. */
  equals(other: Board): boolean {
    throw new Error('equals is not written yet');
  }
}
