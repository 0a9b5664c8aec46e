import { BoardLine } from './board-line';

interface Dot {
  readonly x: number;
  readonly y: number;
}

const MIN_WIDTH = 4;
const MAX_WIDTH = 32;
const MIN_HEIGHT = 4;

export class Board {
  readonly width: number;
  readonly height: number;

  private constructor(private readonly lines: BoardLine[]) {
    this.width = lines[0].width;
    this.height = lines.length;
  }

  static empty(width = 10, height = 20): Board {
    checkSize(width, height);
    return new Board(emptyLines(height, width));
  }

  static fromText(rows: readonly string[]): Board {
    checkPicture(rows);
    return new Board(rows.slice(0, -1).map((row) => BoardLine.fromText(row)));
  }

  isFilled(dot: Dot): boolean {
    return this.lineUnder(dot).isFilled(dot.x);
  }

  set(dot: Dot): void {
    this.lineUnder(dot).set(dot.x);
  }

  clear(dot: Dot): void {
    this.lineUnder(dot).clear(dot.x);
  }

  asText(): string {
    return [...this.lines.map((line) => line.asText()), floor(this.width)].join('\n');
  }

  equals(other: Board): boolean {
    return (
      this.height === other.height && this.lines.every((line, y) => line.equals(other.lines[y]))
    );
  }

  private lineUnder({ x, y }: Dot): BoardLine {
    if (!isBetween(x, 0, this.width - 1) || !isBetween(y, 0, this.height - 1)) {
      throw new Error(`The dot ${x},${y} is off the board.`);
    }
    return this.lines[y];
  }
}

function emptyLines(count: number, width: number): BoardLine[] {
  return Array.from({ length: count }, () => BoardLine.empty(width));
}

function floor(width: number): string {
  return '#'.repeat(width + 2);
}

function checkPicture(rows: readonly string[]): void {
  const width = (rows[0] ?? '').length - 2;
  checkSize(width, rows.length - 1);
  if (rows.at(-1) !== floor(width)) {
    throw new Error(`The last row must be the floor, ${floor(width)}.`);
  }
  rows.slice(0, -1).forEach((row, y) => {
    if (row.length !== width + 2 || !/^#[-x]+#$/.test(row)) {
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
