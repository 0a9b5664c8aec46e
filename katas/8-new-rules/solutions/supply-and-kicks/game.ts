import type { Board } from './board';
import { FallingPiece } from './falling-piece';
import { NO_KICKS, WALL_KICKS } from './kicks';
import type { PieceLetter } from './piece';
import { Point } from './point';
import { Supply } from './supply';
import { Tally } from './tally';

export type Command = 'left' | 'right' | 'rotate' | 'tick' | 'drop' | 'rotate-back' | 'hold';

export interface Options {
  wallKicks?: boolean;
}

export class Game {
  private readonly supply: Supply;
  private readonly kicks: readonly Point[];
  private tally = new Tally();
  /** Missing once a piece has found no room to appear. */
  private falling: FallingPiece | undefined;

  constructor(
    private readonly board: Board,
    random: () => number = Math.random,
    options: Options = {},
  ) {
    this.supply = new Supply(random);
    this.kicks = options.wallKicks ? WALL_KICKS : NO_KICKS;
    this.falling = this.newPiece();
  }

  get next(): PieceLetter {
    return this.supply.next;
  }

  get held(): PieceLetter | null {
    return this.supply.held;
  }

  get lines(): number {
    return this.tally.lines;
  }

  get score(): number {
    return this.tally.score;
  }

  get level(): number {
    return this.tally.level;
  }

  get isOver(): boolean {
    return this.falling === undefined;
  }

  send(command: Command): void {
    if (this.falling) this.falling = this.after(command, this.falling);
  }

  asText(): string {
    // The wall comes first, so the character in column 1 is cell 0.
    const drawRow = (row: string, y: number): string =>
      row.replace(/-/g, (empty, column: number) =>
        this.falling?.covers(new Point(column - 1, y)) ? 'o' : empty,
      );
    return this.board.asText().split('\n').map(drawRow).join('\n');
  }

  private after(command: Command, piece: FallingPiece): FallingPiece | undefined {
    switch (command) {
      case 'left':
        return piece.moved(-1, 0) ?? piece;
      case 'right':
        return piece.moved(1, 0) ?? piece;
      case 'rotate':
        return piece.rotated(1, this.kicks) ?? piece;
      case 'rotate-back':
        return piece.rotated(-1, this.kicks) ?? piece;
      case 'tick':
        return piece.moved(0, 1) ?? this.afterLocking(piece);
      case 'drop':
        return this.afterLocking(piece.landed());
      case 'hold':
        return this.afterHolding(piece);
      default:
        throw new Error(`There is no command ${command}.`);
    }
  }

  private afterLocking(piece: FallingPiece): FallingPiece | undefined {
    this.tally = this.tally.afterClearing(piece.lock());
    return this.newPiece();
  }

  private afterHolding(piece: FallingPiece): FallingPiece | undefined {
    const incoming = this.supply.swap(piece.letter);
    return incoming ? FallingPiece.appearing(this.board, incoming) : piece;
  }

  private newPiece(): FallingPiece | undefined {
    return FallingPiece.appearing(this.board, this.supply.deal());
  }
}
