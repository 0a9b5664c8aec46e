type Place = { x: number; y: number };

export class Board {
  private constructor(private matrix: string[][]) {}

  static empty(width = 10, height = 20): Board {
    const rows: string[] = [];
    while (rows.length < height) rows.push('#' + '-'.repeat(width) + '#');
    return Board.fromText(rows.concat('#'.repeat(width + 2)));
  }

  static fromText(rows: readonly string[]): Board {
    const matrix = rows.slice(0, rows.length - 1).map((r) => r.split('').slice(1, -1));
    if (matrix.length < 4 || matrix[0].length < 4) throw new Error('Bad size');
    if (rows[matrix.length] !== '##' + '#'.repeat(matrix[0].length)) throw new Error('No floor');
    return new Board(matrix);
  }

  get width(): number {
    return this.matrix[0].length;
  }

  get height(): number {
    return this.matrix.length;
  }

  isFilled(p: Place): boolean {
    return this.matrix[p.y][p.x] === 'x';
  }

  set(p: Place): void {
    this.matrix[p.y][p.x] = 'x';
  }

  clear(p: Place): void {
    this.matrix[p.y][p.x] = '-';
  }

  clearLines(minY: number, height: number): number {
    const upper = this.matrix.slice(0, minY);
    const lower = this.matrix.slice(minY + height);
    const rest = this.matrix.slice(minY, minY + height).filter((r) => r.includes('-'));
    const added: string[][] = [];
    while (added.length + rest.length < height) added.push('-'.repeat(this.width).split(''));
    this.matrix = added.concat(upper, rest, lower);
    return added.length;
  }

  asText(): string {
    let out = '';
    for (const r of this.matrix) out += '#' + r.join('') + '#\n';
    return out + '#'.repeat(this.width + 2);
  }

  equals(other: Board): boolean {
    return this.asText() === other.asText();
  }
}
