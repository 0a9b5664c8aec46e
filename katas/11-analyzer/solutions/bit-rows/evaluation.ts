import { countBits, gridOf, lowestBits, shapesOf, type Grid } from './bits';
import type { Board } from './board';
import { landings, type Landing } from './landings';
import type { PieceLetter } from './piece';

export interface Measures {
  readonly holes: number;
  readonly rowTransitions: number;
  readonly columnTransitions: number;
  readonly wells: number;
}

interface Outcome {
  readonly after: Grid;
  /** The eroded cells, less the landing height. */
  readonly gain: number;
}

const COST_OF_A_HOLE = 4;

export function measure(board: Board): Measures {
  return measuresOf(gridOf(board));
}

export function scoreBoard(board: Board): number {
  return scoreGrid(gridOf(board));
}

export function scoreMove(board: Board, letter: PieceLetter, landing: Landing): number {
  return scoreOn(gridOf(board), letter, landing);
}

export function bestMove(board: Board, letter: PieceLetter): Landing | undefined {
  const grid = gridOf(board);
  return highest(landings(board, letter), (landing) => scoreOn(grid, letter, landing));
}

export function highest<T>(items: readonly T[], scoreOf: (item: T) => number): T | undefined {
  const scores = items.map(scoreOf);
  return items.at(scores.indexOf(Math.max(...scores)));
}

export function scoreOn(grid: Grid, letter: PieceLetter, landing: Landing): number {
  const { after, gain } = outcomeOf(grid, letter, landing);
  return gain + scoreGrid(after);
}

export function outcomeOf(grid: Grid, letter: PieceLetter, { rotation, x, y }: Landing): Outcome {
  const { dots, height } = shapesOf(letter)[rotation];
  const rows = [...grid.rows];
  for (const dot of dots) rows[y + dot.y] |= 1 << (x + dot.x);
  const complete = lowestBits(grid.width);
  const kept = rows.filter((row) => row !== complete);
  const lines = rows.length - kept.length;
  const erodedDots = dots.filter((dot) => rows[y + dot.y] === complete);
  const landingHeight = rows.length - y - height / 2;
  return {
    after: { width: grid.width, rows: Array<number>(lines).fill(0).concat(kept) },
    gain: lines * erodedDots.length - landingHeight,
  };
}

function scoreGrid(grid: Grid): number {
  const { holes, rowTransitions, columnTransitions, wells } = measuresOf(grid);
  return -(COST_OF_A_HOLE * holes + rowTransitions + columnTransitions + wells);
}

function measuresOf(grid: Grid): Measures {
  const { width, rows } = grid;
  const floor = lowestBits(width);
  return {
    holes: holesIn(rows),
    // Each gap has two ends, so it is enough to count the left ones.
    rowTransitions: 2 * bitsInAll(rows, (row) => floor & ~row & filledOnTheLeft(row)),
    columnTransitions: bitsInAll(rows, (row, y) => row ^ (rows[y + 1] ?? floor)),
    wells: wellsIn(grid),
  };
}

function holesIn(rows: readonly number[]): number {
  let roof = 0;
  return bitsInAll(rows, (row) => {
    roof |= row;
    return roof & ~row;
  });
}

/** Each well cell counts once for itself, and once for each that lies unbroken beneath it. */
function wellsIn({ width, rows }: Grid): number {
  const rightWall = 1 << (width - 1);
  const cells = rows.map((row) => ~row & filledOnTheLeft(row) & ((row >>> 1) | rightWall));
  let total = 0;
  cells.forEach((top, y) => {
    for (let run = top, below = y + 1; run !== 0; run &= cells[below++] ?? 0) {
      total += countBits(run);
    }
  });
  return total;
}

function filledOnTheLeft(row: number): number {
  return (row << 1) | 1;
}

function bitsInAll(rows: readonly number[], bitsOf: (row: number, y: number) => number): number {
  return rows.reduce((total, row, y) => total + countBits(bitsOf(row, y)), 0);
}
