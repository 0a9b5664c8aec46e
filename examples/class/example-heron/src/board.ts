type Dot = { x: number; y: number };

export class Board {
  private constructor(private grid: string[][]) {}

  static empty(width = 10, height = 20): Board {
    const rows: string[] = [];
    while (rows.length < height) rows.push('#' + '-'.repeat(width) + '#');
    return Board.fromText(rows.concat('#'.repeat(width + 2)));
  }

  static fromText(rows: readonly string[]): Board {
    const grid = rows.slice(0, rows.length - 1).map((row) => row.split('').slice(1, -1));
    if (grid.length < 4 || grid[0].length < 4) throw new Error('Too small');
    if (rows[grid.length] !== '##' + '#'.repeat(grid[0].length)) throw new Error('No floor');
    return new Board(grid);
  }

  get width(): number {
    return this.grid[0].length;
  }

  get height(): number {
    return this.grid.length;
  }

  isFilled(dot: Dot): boolean {
    return this.grid[dot.y][dot.x] === 'x';
  }

  set(dot: Dot): void {
    this.grid[dot.y][dot.x] = 'x';
  }

  clear(dot: Dot): void {
    this.grid[dot.y][dot.x] = '-';
  }

  clearLines(minY: number, height: number): number {
    const above = this.grid.slice(0, minY);
    const below = this.grid.slice(minY + height);
    const staying = this.grid.slice(minY, minY + height).filter((row) => row.includes('-'));
    const fresh: string[][] = [];
    while (fresh.length + staying.length < height) fresh.push('-'.repeat(this.width).split(''));
    this.grid = fresh.concat(above, staying, below);
    return fresh.length;
  }

  asText(): string {
    let text = '';
    for (const row of this.grid) text += '#' + row.join('') + '#\n';
    return text + '#'.repeat(this.width + 2);
  }

  equals(other: Board): boolean {
    return this.asText() === other.asText();
  }
}
