import { Piece, type PieceLetter } from './piece';

const PIECE_TYPES = 7;

/** The pieces that wait: the next one and the held one. They are letters, so none can stay turned. */
export class Supply {
  private upcoming: PieceLetter;
  private putAway: PieceLetter | null = null;
  private hasSwapped = false;

  constructor(private readonly random: () => number) {
    this.upcoming = this.draw();
  }

  get next(): PieceLetter {
    return this.upcoming;
  }

  get held(): PieceLetter | null {
    return this.putAway;
  }

  /** Gives the next piece, and allows one swap. */
  deal(): PieceLetter {
    const dealt = this.upcoming;
    this.upcoming = this.draw();
    this.hasSwapped = false;
    return dealt;
  }

  /** Holds this piece and gives another, or gives nothing when no swap is allowed. */
  swap(letter: PieceLetter): PieceLetter | undefined {
    if (this.hasSwapped) return undefined;
    const incoming = this.putAway ?? this.deal();
    this.putAway = letter;
    this.hasSwapped = true;
    return incoming;
  }

  private draw(): PieceLetter {
    return new Piece(Math.floor(this.random() * PIECE_TYPES)).letter;
  }
}
