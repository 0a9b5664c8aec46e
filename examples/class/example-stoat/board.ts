type XY = Record<'x' | 'y', number>;

const walled = (width: number): string => `#${'-'.repeat(width)}#`;

// The board is simply its picture.
export class Board {
  readonly width: number;
  readonly height: number;

  private constructor(private picture: string[]) {
    [this.width, this.height] = [picture[0].length - 2, picture.length - 1];
    const hasFloor = picture.at(-1) === walled(this.width).replaceAll('-', '#');
    if (!hasFloor || this.width <= 3 || this.height <= 3) throw new Error('Not a board');
  }

  static empty = (width = 10, height = 20): Board =>
    new Board([...Array(height).fill(walled(width)), '#'.repeat(width + 2)]);

  static fromText = (rows: readonly string[]): Board => new Board([...rows]);

  isFilled = ({ x, y }: XY): boolean => this.picture[y][x + 1] === 'x';
  set = (at: XY): void => this.draw(at, 'x');
  clear = (at: XY): void => this.draw(at, '-');
  asText = (): string => this.picture.join('\n');
  equals = (other: Board): boolean => other.asText() === this.asText();

  clearLines(minY: number, height: number): number {
    let removed = 0;
    let y = minY + height;
    while (--y >= minY + removed) {
      if (/-/.test(this.picture[y])) continue;
      this.picture = [walled(this.width), ...this.picture.filter((_, index) => index !== y)];
      removed += 1;
    }
    return removed;
  }

  private draw({ x, y }: XY, mark: string): void {
    const old = this.picture[y];
    this.picture[y] = old.slice(0, x + 1) + mark + old.slice(x + 2);
  }
}
