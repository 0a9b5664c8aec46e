export class Board {
  cells: boolean[][] = [];

  constructor(
    public width: number,
    public height: number,
  ) {
    if (width < 4) throw new Error('too narrow');
    if (height < 4) throw new Error('too low');
    for (let i = 0; i < height; i++) {
      this.cells.push(new Array(width).fill(false));
    }
  }

  static empty(width = 10, height = 20): Board {
    return new Board(width, height);
  }

  static fromText(rows: readonly string[]): Board {
    const result = new Board(rows[0].length - 2, rows.length - 1);
    if (rows[rows.length - 1] != '#'.repeat(rows[0].length)) throw new Error('floor missing');
    for (let i = 0; i < result.height; i++) {
      for (let j = 0; j < result.width; j++) {
        result.cells[i][j] = rows[i].charAt(j + 1) == 'x';
      }
    }
    return result;
  }

  isFilled(dot: { x: number; y: number }): boolean {
    return this.cells[dot.y][dot.x];
  }

  set(dot: { x: number; y: number }): void {
    this.cells[dot.y][dot.x] = true;
  }

  clear(dot: { x: number; y: number }): void {
    this.cells[dot.y][dot.x] = false;
  }

  clearLines(minY: number, height: number): number {
    let lines = 0;
    let top = minY;
    for (let i = minY + height - 1; i >= top; i--) {
      if (this.cells[i].indexOf(false) == -1) {
        this.cells.splice(i, 1);
        this.cells.unshift(new Array(this.width).fill(false));
        lines++;
        top++;
      }
    }
    return lines;
  }

  asText(): string {
    const lines = [];
    for (let i = 0; i < this.height; i++) {
      lines.push('#' + this.cells[i].map((c) => (c ? 'x' : '-')).join('') + '#');
    }
    lines.push('#'.repeat(this.width + 2));
    return lines.join('\n');
  }

  equals(other: Board): boolean {
    return JSON.stringify(this.cells) == JSON.stringify(other.cells);
  }
}
