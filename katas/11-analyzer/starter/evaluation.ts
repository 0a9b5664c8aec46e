import { Board } from './board';
import { Landing } from './landings';
import { PieceLetter } from './piece';

/** Four ways in which a board can be bad. The lesson says how to count each. */
export interface Measures {
  readonly holes: number;
  readonly rowTransitions: number;
  readonly columnTransitions: number;
  readonly wells: number;
}

export function measure(board: Board): Measures {
  throw new Error('measure is not written yet');
}

/** Higher is better. */
export function scoreBoard(board: Board): number {
  throw new Error('scoreBoard is not written yet');
}

/** How good it would be to lock the piece there. The board stays as it is. */
export function scoreMove(board: Board, letter: PieceLetter, landing: Landing): number {
  throw new Error('scoreMove is not written yet');
}

/** A landing with the highest score, or undefined if there is no landing. */
export function bestMove(board: Board, letter: PieceLetter): Landing | undefined {
  throw new Error('bestMove is not written yet');
}
