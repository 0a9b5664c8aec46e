export class BoardLine {
  readonly width: number;

  private constructor(private readonly cells: boolean[]) {
    this.width = cells.length;
  }

  static empty(width: number): BoardLine {
    return new BoardLine(new Array<boolean>(width).fill(false));
  }

  static fromText(row: string): BoardLine {
    return new BoardLine([...row.slice(1, -1)].map((cell) => cell === 'x'));
  }

  isFilled(x: number): boolean {
    return this.cells[x];
  }

  set(x: number): void {
    this.cells[x] = true;
  }

  clear(x: number): void {
    this.cells[x] = false;
  }

  isComplete(): boolean {
    return this.cells.every((filled) => filled);
  }

  asText(): string {
    return `#${this.cells.map((filled) => (filled ? 'x' : '-')).join('')}#`;
  }

  equals(other: BoardLine): boolean {
    return this.width === other.width && this.cells.every((filled, x) => filled === other.cells[x]);
  }
}
