export interface Cell {
  readonly x: number;
  readonly y: number;
}

const NEIGHBOURS_TO_STAY = 2;
const NEIGHBOURS_TO_LIVE = 3;
const OFFSETS = [-1, 0, 1];

/** One generation. It keeps only its live cells, so it has no edges. */
export class World {
  private readonly keys: ReadonlySet<string>;

  constructor(readonly liveCells: readonly Cell[]) {
    this.keys = new Set(liveCells.map(keyOf));
  }

  isAlive(cell: Cell): boolean {
    return this.keys.has(keyOf(cell));
  }

  next(): World {
    // A cell with no live neighbour will be dead, so no other cell needs a look.
    const candidates = distinct(this.liveCells.flatMap(neighboursOf));
    return new World(candidates.filter((cell) => this.willLive(cell)));
  }

  private willLive(cell: Cell): boolean {
    const count = neighboursOf(cell).filter((other) => this.isAlive(other)).length;
    return count === NEIGHBOURS_TO_LIVE || (count === NEIGHBOURS_TO_STAY && this.isAlive(cell));
  }
}

function neighboursOf({ x, y }: Cell): Cell[] {
  const square = OFFSETS.flatMap((dy) => OFFSETS.map((dx) => ({ x: x + dx, y: y + dy })));
  return square.filter((other) => other.x !== x || other.y !== y);
}

function distinct(cells: readonly Cell[]): Cell[] {
  return [...new Map(cells.map((cell) => [keyOf(cell), cell])).values()];
}

/** A Set compares objects by identity, but strings by value. */
function keyOf({ x, y }: Cell): string {
  return `${x},${y}`;
}
