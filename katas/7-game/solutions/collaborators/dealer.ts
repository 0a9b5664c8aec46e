import { Piece, type PieceLetter } from './piece';

const PIECE_TYPES = 7;

/** Turns random numbers into pieces, and always knows the one that comes next. */
export class Dealer {
  private upcoming: PieceLetter;

  constructor(private readonly random: () => number) {
    this.upcoming = this.draw();
  }

  get next(): PieceLetter {
    return this.upcoming;
  }

  deal(): PieceLetter {
    const dealt = this.upcoming;
    this.upcoming = this.draw();
    return dealt;
  }

  private draw(): PieceLetter {
    return new Piece(Math.floor(this.random() * PIECE_TYPES)).letter;
  }
}
