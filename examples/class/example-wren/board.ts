type Spot = { x: number; y: number };

export class Board {
  private readonly cells: Uint8Array;

  private constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.cells = new Uint8Array(width * height);
  }

  static empty(width?: number, height?: number): Board {
    return new Board(width ?? 10, height ?? 20);
  }

  static fromText(rows: readonly string[]): Board {
    const board = new Board(rows[0].length - 2, rows.length - 1);
    board.cells.set([...rows.join('').replace(/#/g, '')].map((sign) => Number(sign === 'x')));
    return board;
  }

  isFilled(spot: Spot): boolean {
    return this.row(spot.y)[spot.x] > 0;
  }

  set(spot: Spot): void {
    this.row(spot.y)[spot.x] = 1;
  }

  clear(spot: Spot): void {
    this.row(spot.y)[spot.x] = 0;
  }

  clearLines(minY: number, height: number): number {
    const window = Array.from({ length: height }, (_, offset) => this.row(minY + offset));
    const complete = window.filter((row) => row.every(Boolean));
    complete.forEach((row) => row.fill(0));
    return complete.length;
  }

  asText(): string {
    const signs = this.cells.join('').replace(/0/g, '-').replace(/1/g, 'x');
    return signs.replace(RegExp(`.{${this.width}}`, 'g'), '#$&#\n') + '#'.repeat(this.width + 2);
  }

  equals(other: Board): boolean {
    return this.asText() === other.asText();
  }

  private row(y: number): Uint8Array {
    return this.cells.subarray(y * this.width, (y + 1) * this.width);
  }
}
