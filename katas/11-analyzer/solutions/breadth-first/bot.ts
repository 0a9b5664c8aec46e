import type { Board } from './board';
import { bestMove } from './evaluation';
import type { Landing } from './landings';
import type { PieceLetter } from './piece';

/** It does not look at the next piece. */
export function chooseMove(board: Board, letter: PieceLetter): Landing {
  const move = bestMove(board, letter);
  if (!move) throw new Error(`The ${letter} has nowhere to land.`);
  return move;
}
