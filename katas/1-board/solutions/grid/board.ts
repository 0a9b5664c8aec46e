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

  private constructor(private readonly cells: boolean[][]) {
    this.width = cells[0].length;
    this.height = cells.length;
  }

  static empty(width = 10, height = 20): Board {
    checkSize(width, height);
    return new Board(Array.from({ length: height }, () => emptyRow(width)));
  }

  static fromText(rows: readonly string[]): Board {
    checkPicture(rows);
    return new Board(rows.slice(0, -1).map(rowFromText));
  }

  isFilled(dot: Dot): boolean {
    this.checkDot(dot);
    return this.cells[dot.y][dot.x];
  }

  set(dot: Dot): void {
    this.checkDot(dot);
    this.cells[dot.y][dot.x] = true;
  }

  clear(dot: Dot): void {
    this.checkDot(dot);
    this.cells[dot.y][dot.x] = false;
  }

  asText(): string {
    return [...this.cells.map(rowAsText), floor(this.width)].join('\n');
  }

  equals(other: Board): boolean {
    return this.asText() === other.asText();
  }

  private checkDot({ x, y }: Dot): void {
    if (!isBetween(x, 0, this.width - 1) || !isBetween(y, 0, this.height - 1)) {
      throw new Error(`The dot ${x},${y} is off the board.`);
    }
  }
}

function emptyRow(width: number): boolean[] {
  return new Array<boolean>(width).fill(false);
}

function rowFromText(row: string): boolean[] {
  return [...row.slice(1, -1)].map((cell) => cell === 'x');
}

function rowAsText(row: readonly boolean[]): string {
  return `#${row.map((filled) => (filled ? 'x' : '-')).join('')}#`;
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
