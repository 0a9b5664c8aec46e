import { Board } from './board';
import { landings, type Landing } from './landings';
import { Piece, type PieceLetter } from './piece';
import { Point } from './point';
import { Position } from './position';

export interface Measures {
  readonly holes: number;
  readonly rowTransitions: number;
  readonly columnTransitions: number;
  readonly wells: number;
}

const COST_OF_A_HOLE = 4;

/** Reads the board's picture, where the walls and the floor count as filled. */
export function measure(board: Board): Measures {
  const picture = board.asText().replaceAll('#', 'x').split('\n');
  const xs = Array.from({ length: board.width }, (_, x) => x + 1);
  const columns = xs.map((x) => picture.map((row) => row[x]).join(''));
  return {
    holes: sum(columns.map(holesIn)),
    rowTransitions: sum(picture.map(transitionsIn)),
    columnTransitions: sum(columns.map(transitionsIn)),
    wells: sum(xs.map((x) => wellsAt(x, picture))),
  };
}

export function scoreBoard(board: Board): number {
  const { holes, rowTransitions, columnTransitions, wells } = measure(board);
  return -(COST_OF_A_HOLE * holes + rowTransitions + columnTransitions + wells);
}

export function scoreMove(board: Board, letter: PieceLetter, { rotation, x, y }: Landing): number {
  const trial = Board.fromText(board.asText().split('\n'));
  const piece = new Piece(letter, rotation);
  const position = new Position(trial, piece);
  position.piecePosition = new Point(x, y);
  position.setPiece();
  const rows = trial.asText().split('\n');
  const erodedDots = piece.dots.filter((dot) => !rows[y + dot.y].includes('-'));
  const lines = trial.clearLines(y, piece.height);
  const landingHeight = board.height - y - piece.height / 2;
  return scoreBoard(trial) - landingHeight + lines * erodedDots.length;
}

export function bestMove(board: Board, letter: PieceLetter): Landing | undefined {
  const moves = landings(board, letter);
  const scores = moves.map((landing) => scoreMove(board, letter, landing));
  return moves.at(scores.indexOf(Math.max(...scores)));
}

function holesIn(column: string): number {
  const fromTheRoof = column.slice(column.indexOf('x'));
  return count(fromTheRoof, /-/g);
}

function transitionsIn(cells: string): number {
  return count(cells, /x(?=-)|-(?=x)/g);
}

function wellsAt(x: number, picture: readonly string[]): number {
  let total = 0;
  let depth = 0;
  for (const row of picture) {
    depth = row.startsWith('x-x', x - 1) ? depth + 1 : 0;
    total += depth;
  }
  return total;
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
