import { Point } from './point';

export type PieceLetter = 'I' | 'Z' | 'S' | 'J' | 'L' | 'T' | 'O';

type Picture = readonly string[];

const LETTERS: readonly PieceLetter[] = ['I', 'Z', 'S', 'J', 'L', 'T', 'O'];

const PICTURES: Record<PieceLetter, Picture> = {
  I: ['xxxx'],
  Z: ['xx-', '-xx'],
  S: ['-xx', 'xx-'],
  J: ['xxx', '--x'],
  L: ['xxx', 'x--'],
  T: ['xxx', '-x-'],
  O: ['xx', 'xx'],
};

export class Piece {
  readonly letter: PieceLetter;
  readonly index: number;
  readonly maxRotations: number;
  private readonly rotations: readonly Picture[];
  private turns: number;

  constructor(
    type: PieceLetter | number,
    rotation = 0,
    private readonly direction: 1 | -1 = 1,
  ) {
    this.index = typeof type === 'number' ? type : LETTERS.indexOf(type);
    this.letter = LETTERS[this.index];
    if (!this.letter) throw new Error(`There is no piece ${type}`);
    this.rotations = rotationsOf(PICTURES[this.letter]);
    this.maxRotations = this.rotations.length;
    this.turns = rotation;
  }

  get rotation(): number {
    return this.turns;
  }

  get height(): number {
    return this.rotations[this.turns].length;
  }

  get dots(): readonly Point[] {
    return dotsOf(this.rotations[this.turns]);
  }

  rotate(): void {
    // A whole round is added, because -1 % 4 is -1.
    this.turns = (this.turns + this.direction + this.maxRotations) % this.maxRotations;
  }
}

/** Turns the picture until it looks as it did at first. */
function rotationsOf(first: Picture): Picture[] {
  const rotations = [first];
  for (let next = turned(first); next.join() !== first.join(); next = turned(next)) {
    rotations.push(next);
  }
  return rotations;
}

/** A quarter turn anticlockwise: the last column becomes the top row. */
function turned(picture: Picture): Picture {
  const columns = [...picture[0]].map((_, x) => picture.map((row) => row[x]).join(''));
  return columns.reverse();
}

function dotsOf(picture: Picture): Point[] {
  return picture.flatMap((row, y) =>
    [...row].flatMap((cell, x) => (cell === 'x' ? [new Point(x, y)] : [])),
  );
}
