import { Board } from './board';
import { PieceLetter } from './piece';

/** A piece's rotation, and the top left of its box. */
export interface Landing {
  readonly rotation: number;
  readonly x: number;
  readonly y: number;
}

/** Every place where the game's moves can bring the piece to rest, once each and in any order. */
export function landings(board: Board, letter: PieceLetter): Landing[] {
  throw new Error('landings is not written yet');
}
