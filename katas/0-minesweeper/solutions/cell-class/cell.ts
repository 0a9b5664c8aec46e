const MINE = '*';

interface Direction {
  readonly dx: number;
  readonly dy: number;
}

const COMPASS: readonly Direction[] = Object.values({
  north: { dx: 0, dy: -1 },
  northEast: { dx: 1, dy: -1 },
  east: { dx: 1, dy: 0 },
  southEast: { dx: 1, dy: 1 },
  south: { dx: 0, dy: 1 },
  southWest: { dx: -1, dy: 1 },
  west: { dx: -1, dy: 0 },
  northWest: { dx: -1, dy: -1 },
});

/** A place in a field. It may lie beyond the edge, where there are no mines. */
export class Cell {
  constructor(
    private readonly field: readonly string[],
    private readonly x: number,
    private readonly y: number,
  ) {}

  /** What the solved field shows here. */
  get symbol(): string {
    return this.isMine ? MINE : String(this.minesAround);
  }

  private get isMine(): boolean {
    return this.isOnField && this.field[this.y][this.x] === MINE;
  }

  private get isOnField(): boolean {
    const { field, x, y } = this;
    return y >= 0 && y < field.length && x >= 0 && x < field[y].length;
  }

  private get minesAround(): number {
    return COMPASS.filter((direction) => this.neighbour(direction).isMine).length;
  }

  private neighbour({ dx, dy }: Direction): Cell {
    return new Cell(this.field, this.x + dx, this.y + dy);
  }
}
