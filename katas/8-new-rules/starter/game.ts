import { PieceLetter } from './piece';

/** Add this to the Game that you have, and add 'hold' to your Command. */
export class Game {
  /** The piece that was put away, or null while there is none. */
  get held(): PieceLetter | null {
    throw new Error('held is not written yet');
  }
}
