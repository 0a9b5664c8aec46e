interface Cell {
  x: number;
  y: number;
}

/** Each row is one number, with a bit for each cell. */
export class Board {
  readonly height: number;
  private readonly bits: bigint[];

  private constructor(
    readonly width: number,
    height: number,
  ) {
    if (Math.min(width, height) < 4) throw new RangeError(`${width} by ${height} is too small`);
    this.height = height;
    this.bits = Array(height).fill(0n);
  }

  static empty(width = 10, height = 20): Board {
    return new Board(width, height);
  }

  static fromText(picture: readonly string[]): Board {
    const board = new Board(picture[0].length - 2, picture.length - 1);
    if (!RegExp(`^#{${board.width + 2}}$`).test(picture[board.height])) throw new Error('Floor?');
    picture.forEach((line, y) => {
      for (const { index } of line.matchAll(/x/g)) board.set({ x: index - 1, y });
    });
    return board;
  }

  isFilled({ x, y }: Cell): boolean {
    return ((this.bits[y] >> BigInt(x)) & 1n) === 1n;
  }

  set({ x, y }: Cell): void {
    this.bits[y] |= 1n << BigInt(x);
  }

  clear({ x, y }: Cell): void {
    this.bits[y] &= ~(1n << BigInt(x));
  }

  clearLines(minY: number, height: number): number {
    const full = 2n ** BigInt(this.width) - 1n;
    let count = 0;
    for (let y = minY; y < minY + height; y++) {
      if (this.bits[y] !== full) continue;
      this.bits.copyWithin(1, 0, y)[0] = 0n;
      count++;
    }
    return count;
  }

  asText(): string {
    const drawn = this.bits.map((row) => {
      const digits = [...row.toString(2).padStart(this.width, '0')].reverse();
      return `#${digits.map((digit) => '-x'[Number(digit)]).join('')}#`;
    });
    return `${drawn.join('\n')}\n${''.padEnd(this.width + 2, '#')}`;
  }

  equals(other: Board): boolean {
    return this.width === other.width && this.bits.join() === other.bits.join();
  }
}
