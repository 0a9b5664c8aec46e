import { ALIVE, DEAD } from './input';
import type { Rule } from './rule';

/** A rectangle of the plane, with its top left cell at `left`, `top`. All around it is dead. */
export class Grid {
  constructor(
    private readonly rows: readonly string[],
    private readonly left: number = 0,
    private readonly top: number = 0,
  ) {}

  next(rule: Rule): Grid {
    return this.grown().changedBy(rule).trimmed();
  }

  /** The smallest grid with the same live cells. */
  trimmed(): Grid {
    const liveRows = this.rows.filter(hasLife);
    if (liveRows.length === 0) return new Grid([]);
    const firstX = Math.min(...liveRows.map((row) => row.indexOf(ALIVE)));
    const lastX = Math.max(...liveRows.map((row) => row.lastIndexOf(ALIVE)));
    const firstY = this.rows.findIndex(hasLife);
    const lastY = this.rows.findLastIndex(hasLife);
    const rows = this.rows.slice(firstY, lastY + 1).map((row) => row.slice(firstX, lastX + 1));
    return new Grid(rows, this.left + firstX, this.top + firstY);
  }

  asText(): string {
    return this.rows.length === 0 ? '' : `${this.left} ${this.top}\n${this.rows.join('\n')}\n`;
  }

  /** Life spreads by one cell in a generation at most, so one dead border is room enough. */
  private grown(): Grid {
    const border = DEAD.repeat(this.rows[0]?.length ?? 0);
    const rows = [border, ...this.rows, border].map((row) => DEAD + row + DEAD);
    return new Grid(rows, this.left - 1, this.top - 1);
  }

  private changedBy(rule: Rule): Grid {
    const markAt = (x: number, y: number): string =>
      rule(this.isAlive(x, y), this.liveNeighbours(x, y)) ? ALIVE : DEAD;
    const rows = this.rows.map((row, y) => Array.from(row, (_, x) => markAt(x, y)).join(''));
    return new Grid(rows, this.left, this.top);
  }

  private liveNeighbours(x: number, y: number): number {
    let count = 0;
    for (const row of [y - 1, y, y + 1]) {
      for (const column of [x - 1, x, x + 1]) count += Number(this.isAlive(column, row));
    }
    return count - Number(this.isAlive(x, y));
  }

  private isAlive(x: number, y: number): boolean {
    return this.rows[y]?.[x] === ALIVE;
  }
}

function hasLife(row: string): boolean {
  return row.includes(ALIVE);
}
