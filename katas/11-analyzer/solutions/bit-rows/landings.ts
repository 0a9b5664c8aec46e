import { gridOf, lowestBits, setBitsOf, shapesOf, type Grid, type Shape } from './bits';
import type { Board } from './board';
import { defaultSettings } from './game-settings';
import type { PieceLetter } from './piece';

export interface Landing {
  readonly rotation: number;
  readonly x: number;
  readonly y: number;
}

/** The places of one row: a number for each rotation, with a bit for each x. */
type Places = readonly number[];

export function landings(board: Board, letter: PieceLetter): Landing[] {
  return landingsOn(gridOf(board), letter);
}

/** A piece never goes up, so one sweep from the top row to the floor finds everything. */
export function landingsOn(grid: Grid, letter: PieceLetter): Landing[] {
  const freeAt = (y: number): Places => shapesOf(letter).map((shape) => freeXs(grid, shape, y));
  const start = defaultSettings.pieceStartPosition(grid.width);
  const found: Landing[] = [];
  let free = freeAt(0);
  let reached: Places = free.map((xs, rotation) => (rotation === 0 ? xs & (1 << start.x) : 0));
  for (let y = 0; y < grid.rows.length; y++) {
    const inRow = spread(reached, free);
    free = freeAt(y + 1);
    inRow.forEach((xs, rotation) => {
      for (const x of setBitsOf(xs & ~free[rotation])) found.push({ rotation, x, y });
    });
    reached = inRow.map((xs, rotation) => xs & free[rotation]);
  }
  return found;
}

function freeXs({ width, rows }: Grid, shape: Shape, y: number): number {
  if (y + shape.height > rows.length) return 0;
  const blocked = shape.dots.reduce((xs, dot) => xs | (rows[y + dot.y] >>> dot.x), 0);
  return lowestBits(width - shape.width + 1) & ~blocked;
}

/** Moves left, right and to the next rotation, until that reaches nothing new. */
function spread(reached: Places, free: Places): Places {
  const wider = reached.map((xs, rotation) => {
    const turned = reached.at(rotation - 1) ?? 0;
    const shifted = (xs << 1) | (xs >>> 1);
    return (xs | shifted | turned) & free[rotation];
  });
  return wider.every((xs, rotation) => xs === reached[rotation]) ? reached : spread(wider, free);
}
