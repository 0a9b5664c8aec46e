import { Board } from './board';
import { PieceLetter } from './piece';

/** 'rotate-back' is a stretch rule. */
export type Command = 'left' | 'right' | 'rotate' | 'tick' | 'drop' | 'rotate-back';

/** Commands go in, a picture comes out. The lesson has the rules; the inside is yours to design. */
export class Game {
  /** The board may hold settled cells. `random` deals the pieces, and is Math.random unless given. */
  constructor(board: Board, random?: () => number) {
    throw new Error('The constructor of Game is not written yet');
  }

  /** The piece that comes after the falling one. */
  get next(): PieceLetter {
    throw new Error('next is not written yet');
  }

  /** How many lines this game has cleared. */
  get lines(): number {
    throw new Error('lines is not written yet');
  }

  get score(): number {
    throw new Error('score is not written yet');
  }

  get level(): number {
    throw new Error('level is not written yet');
  }

  get isOver(): boolean {
    throw new Error('isOver is not written yet');
  }

  send(command: Command): void {
    throw new Error('send is not written yet');
  }

  /** The board's picture, with `o` for each dot of the falling piece. */
  asText(): string {
    throw new Error('asText is not written yet');
  }
}
