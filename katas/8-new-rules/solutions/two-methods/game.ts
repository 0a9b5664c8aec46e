import type { Board } from './board';
import { Piece, type PieceLetter } from './piece';
import { Point } from './point';
import { Position } from './position';

export type Command = 'left' | 'right' | 'rotate' | 'tick' | 'drop' | 'rotate-back' | 'hold';

export interface Options {
  wallKicks?: boolean;
}

const STAY = new Point(0, 0);
const UP = new Point(0, -1);
const LEFT = new Point(-1, 0);
const RIGHT = new Point(1, 0);
const DOWN = new Point(0, 1);

const WALL_KICKS = [LEFT, RIGHT, UP, new Point(-2, 0), new Point(-3, 0)];

const QUARTERS_IN_A_CIRCLE = 4;
const PIECE_TYPES = 7;
const POINTS_FOR_LINES = [0, 40, 100, 300, 1200];
const LINES_PER_LEVEL = 10;

/** The board holds only the settled cells: the falling piece is set on it when it locks. */
export class Game {
  lines = 0;
  score = 0;
  isOver = false;
  held: PieceLetter | null = null;
  private mayHold = true;
  private readonly stepsOfATurn: readonly Point[];
  private upcoming: Piece;
  private piece!: Piece;
  private position!: Position;

  constructor(
    private readonly board: Board,
    private readonly random: () => number = Math.random,
    { wallKicks = false }: Options = {},
  ) {
    this.stepsOfATurn = wallKicks ? [STAY, ...WALL_KICKS] : [STAY];
    this.upcoming = this.deal();
    this.bring(this.takeNext());
  }

  get next(): PieceLetter {
    return this.upcoming.letter;
  }

  get level(): number {
    return 1 + Math.floor(this.lines / LINES_PER_LEVEL);
  }

  send(command: Command): void {
    if (this.isOver) return;
    switch (command) {
      case 'left':
        return this.shift(LEFT);
      case 'right':
        return this.shift(RIGHT);
      case 'rotate':
        return this.turn(1);
      case 'rotate-back':
        return this.turn(3);
      case 'tick':
        return this.tick();
      case 'drop':
        return this.drop();
      case 'hold':
        return this.hold();
      default:
        throw new Error(`There is no command ${command}.`);
    }
  }

  asText(): string {
    if (this.isOver) return this.board.asText();
    const rows = this.board.asText().split('\n');
    for (const dot of this.piece.dots) {
      const { x, y } = this.position.piecePosition.plus(dot);
      // The wall comes first, so cell x is character x + 1.
      rows[y] = `${rows[y].slice(0, x + 1)}o${rows[y].slice(x + 2)}`;
    }
    return rows.join('\n');
  }

  private tick(): void {
    if (this.canMove(DOWN)) this.shift(DOWN);
    else this.lock();
  }

  private drop(): void {
    while (this.canMove(DOWN)) this.shift(DOWN);
    this.lock();
  }

  private hold(): void {
    if (!this.mayHold) return;
    const incoming = this.held ? new Piece(this.held) : this.takeNext();
    this.held = this.piece.letter;
    this.mayHold = false;
    this.bring(incoming);
  }

  private shift(step: Point): void {
    if (this.canMove(step)) this.position.piecePosition = this.position.piecePosition.plus(step);
  }

  private canMove(step: Point): boolean {
    const trial = new Position(this.board, this.piece);
    trial.piecePosition = this.position.piecePosition.plus(step);
    return trial.isFree();
  }

  /** A piece turns one way only, so a blocked turn is undone by completing the circle. */
  private turn(quarters: number): void {
    this.rotate(quarters);
    const step = this.stepsOfATurn.find((candidate) => this.canMove(candidate));
    if (step) this.shift(step);
    else this.rotate(QUARTERS_IN_A_CIRCLE - quarters);
  }

  private rotate(quarters: number): void {
    for (let turns = 0; turns < quarters; turns++) this.piece.rotate();
  }

  private lock(): void {
    this.position.setPiece();
    const cleared = this.board.clearLines(this.position.piecePosition.y, this.piece.height);
    this.score += POINTS_FOR_LINES[cleared] * this.level;
    this.lines += cleared;
    this.mayHold = true;
    this.bring(this.takeNext());
  }

  private takeNext(): Piece {
    const taken = this.upcoming;
    this.upcoming = this.deal();
    return taken;
  }

  private bring(piece: Piece): void {
    this.piece = piece;
    this.position = new Position(this.board, this.piece);
    this.isOver = !this.position.isFree();
  }

  private deal(): Piece {
    return new Piece(Math.floor(this.random() * PIECE_TYPES));
  }
}
