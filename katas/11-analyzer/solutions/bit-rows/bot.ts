import { gridOf } from './bits';
import type { Board } from './board';
import { highest, outcomeOf, scoreOn } from './evaluation';
import { landingsOn, type Landing } from './landings';
import type { PieceLetter } from './piece';

/** Tries each landing with each landing of the next piece. A move that ends the game comes last. */
export function chooseMove(board: Board, letter: PieceLetter, next: PieceLetter): Landing {
  const grid = gridOf(board);
  const move = highest(landingsOn(grid, letter), (landing) => {
    const { after, gain } = outcomeOf(grid, letter, landing);
    return gain + Math.max(...landingsOn(after, next).map((reply) => scoreOn(after, next, reply)));
  });
  if (!move) throw new Error(`The ${letter} has nowhere to land.`);
  return move;
}
