const BITS = 32;

export class BoardLine {
  /** Bit x stands for cell x. Bit 31 is the sign, so a line 32 wide can be negative. */
  private mask = 0;

  private constructor(readonly width: number) {}

  static empty(width: number): BoardLine {
    return new BoardLine(width);
  }

  static fromText(row: string): BoardLine {
    const cells = [...row.slice(1, -1)];
    const line = new BoardLine(cells.length);
    cells.forEach((cell, x) => {
      if (cell === 'x') line.set(x);
    });
    return line;
  }

  isFilled(x: number): boolean {
    return (this.mask & bit(x)) !== 0;
  }

  set(x: number): void {
    this.mask |= bit(x);
  }

  clear(x: number): void {
    this.mask &= ~bit(x);
  }

  isComplete(): boolean {
    return this.mask === fullMask(this.width);
  }

  asText(): string {
    const cells = Array.from({ length: this.width }, (_, x) => (this.isFilled(x) ? 'x' : '-'));
    return `#${cells.join('')}#`;
  }

  equals(other: BoardLine): boolean {
    return this.width === other.width && this.mask === other.mask;
  }
}

function bit(x: number): number {
  return 1 << x;
}

/** Not `(1 << width) - 1`: a shift by 32 is a shift by 0. All 32 bits set is -1. */
function fullMask(width: number): number {
  return width === BITS ? -1 : ~(-1 << width);
}
