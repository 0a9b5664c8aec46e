interface Dot {
  readonly x: number;
  readonly y: number;
}

const MIN_WIDTH = 4;
const MAX_WIDTH = 32;
const MIN_HEIGHT = 4;
const WALLS = 2;

export class Board {
  /** Cell numbers, because a Set would compare dots by identity. */
  private readonly filled = new Set<number>();

  private constructor(
    readonly width: number,
    readonly height: number,
  ) {}

  static empty(width = 10, height = 20): Board {
    checkSize(width, height);
    return new Board(width, height);
  }

  static fromText(rows: readonly string[]): Board {
    checkPicture(rows);
    const board = new Board(rows[0].length - WALLS, rows.length - 1);
    for (const y of range(board.height)) {
      for (const x of range(board.width)) {
        if (rows[y][x + 1] === 'x') board.set({ x, y });
      }
    }
    return board;
  }

  isFilled(dot: Dot): boolean {
    return this.filled.has(this.numberOf(dot));
  }

  set(dot: Dot): void {
    this.filled.add(this.numberOf(dot));
  }

  clear(dot: Dot): void {
    this.filled.delete(this.numberOf(dot));
  }

  asText(): string {
    const rows = range(this.height).map((y) => this.rowAsText(y));
    return [...rows, floor(this.width)].join('\n');
  }

  equals(other: Board): boolean {
    return (
      this.width === other.width &&
      this.height === other.height &&
      this.filled.size === other.filled.size &&
      [...this.filled].every((cell) => other.filled.has(cell))
    );
  }

  private rowAsText(y: number): string {
    const cells = range(this.width).map((x) => (this.isFilled({ x, y }) ? 'x' : '-'));
    return `#${cells.join('')}#`;
  }

  /** Cells are numbered in reading order, so an x past the wall would land in the next row. */
  private numberOf({ x, y }: Dot): number {
    if (!isBetween(x, 0, this.width - 1) || !isBetween(y, 0, this.height - 1)) {
      throw new Error(`The dot ${x},${y} is off the board.`);
    }
    return y * this.width + x;
  }
}

function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

function floor(width: number): string {
  return '#'.repeat(width + WALLS);
}

function checkPicture(rows: readonly string[]): void {
  const width = (rows[0] ?? '').length - WALLS;
  checkSize(width, rows.length - 1);
  if (rows.at(-1) !== floor(width)) {
    throw new Error(`The last row must be the floor, ${floor(width)}.`);
  }
  rows.slice(0, -1).forEach((row, y) => {
    if (row.length !== width + WALLS || !/^#[-x]+#$/.test(row)) {
      throw new Error(`Row ${y} must be ${width} cells of - or x between two #, not "${row}".`);
    }
  });
}

function checkSize(width: number, height: number): void {
  if (!isBetween(width, MIN_WIDTH, MAX_WIDTH)) {
    throw new Error(`A board is ${MIN_WIDTH} to ${MAX_WIDTH} wide, not ${width}.`);
  }
  if (!isBetween(height, MIN_HEIGHT, Infinity)) {
    throw new Error(`A board is at least ${MIN_HEIGHT} high, not ${height}.`);
  }
}

function isBetween(value: number, min: number, max: number): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}
