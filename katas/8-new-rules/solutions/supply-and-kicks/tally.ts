const POINTS_FOR_LINES = [0, 40, 100, 300, 1200];
const LINES_PER_LEVEL = 10;

/** What a player has achieved so far. A value: clearing lines gives a new tally. */
export class Tally {
  constructor(
    readonly lines = 0,
    readonly score = 0,
  ) {}

  get level(): number {
    return 1 + Math.floor(this.lines / LINES_PER_LEVEL);
  }

  afterClearing(lines: number): Tally {
    return new Tally(this.lines + lines, this.score + POINTS_FOR_LINES[lines] * this.level);
  }
}
