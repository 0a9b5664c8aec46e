import { Board } from './board';
import { Landing } from './landings';
import { PieceLetter } from './piece';

/** Your bot. It may choose any landing of the piece, and is asked only when there is one. */
export function chooseMove(board: Board, letter: PieceLetter, next: PieceLetter): Landing {
  throw new Error('chooseMove is not written yet');
}
