import type { Referee, Scene, WrittenStep } from 'tetris-katas/kit';
import type { PieceLetter } from '../../../features/steps/pieces';
import { pictureOf } from '../../3-piece/generators/picture-of';
import type { Position } from '../../4-position/solutions/covered-dots/position';
import type { Board } from '../../5-clear-lines/solutions/filter-and-refill/board';
import { writeLandings } from '../features/notation';
import type { Landing } from '../solutions/breadth-first/landings';
import type { Reference } from './reference';

interface Size {
  readonly width: number;
  readonly height: number;
  readonly pieces: number;
}

const [FALLING_MS, LANDED_MS] = [30, 150];

/** Keeps the true board, on the references. All that a bot can do to it is to pick a landing. */
export class TetrisReferee implements Referee {
  points = 0;
  private placed = 0;
  private readonly board: Board;
  private landings: Landing[];

  constructor(
    private readonly size: Size,
    private readonly deal: readonly PieceLetter[],
    private readonly reference: Reference,
  ) {
    this.board = reference.Board.empty(size.width, size.height);
    this.landings = reference.landings(this.board, this.letter);
  }

  get isOver(): boolean {
    return this.landings.length === 0 || this.placed === this.size.pieces;
  }

  question(): WrittenStep[] {
    return [
      ['Given the board', this.board.asText()],
      `When I ask the bot to place the ${this.letter}, with the ${this.next} next`,
      `Then the move is one of ${writeLandings(this.landings)}`,
    ];
  }

  move(choice: number): void {
    const landing = this.landings[choice];
    this.positionAt(landing).setPiece();
    this.points += this.board.clearLines(0, this.board.height);
    this.placed++;
    this.landings = this.reference.landings(this.board, this.letter);
  }

  scene(): Scene {
    const [top = '', bottom = ''] = pictureOf(new this.reference.Piece(this.next).dots);
    return {
      picture: this.board.asText().split('\n'),
      preview: { title: 'Next', picture: [top, bottom].map((row) => row.replaceAll('-', ' ')) },
      facts: [
        ['Lines', this.points],
        ['Pieces', this.placed],
      ],
      tickMs: FALLING_MS,
      isOver: this.isOver,
    };
  }

  film(choice: number): Scene[] {
    const scene = this.scene();
    const landing = this.landings[choice];
    return this.routeTo(landing).map((place, at, route) => {
      const rows = scene.picture.map((row) => [...row]);
      const { dots } = new this.reference.Piece(this.letter, place.rotation);
      // The wall comes first, so cell x is character x + 1.
      for (const { x, y } of dots) rows[place.y + y][place.x + x + 1] = 'o';
      const tickMs = at === route.length - 1 ? LANDED_MS : FALLING_MS;
      return { ...scene, picture: rows.map((row) => row.join('')), tickMs };
    });
  }

  private get letter(): PieceLetter {
    return this.deal[this.placed % this.deal.length];
  }

  private get next(): PieceLetter {
    return this.deal[(this.placed + 1) % this.deal.length];
  }

  /** The places on a shortest way there, turning and sliding as early as it can. */
  private routeTo(landing: Landing): Landing[] {
    const piece = new this.reference.Piece(this.letter);
    const { piecePosition } = new this.reference.Position(this.board, piece);
    const start = { rotation: 0, x: piecePosition.x, y: piecePosition.y };
    const routes = new Map([[writeLandings([start]), [start]]]);
    for (const route of routes.values()) {
      const { rotation, x, y } = route[route.length - 1];
      for (const place of [
        { rotation: (rotation + 1) % piece.maxRotations, x, y },
        { rotation, x: x - 1, y },
        { rotation, x: x + 1, y },
        { rotation, x, y: y + 1 },
      ]) {
        const key = writeLandings([place]);
        if (!routes.has(key) && this.positionAt(place).isFree()) routes.set(key, [...route, place]);
      }
    }
    return routes.get(writeLandings([landing])) ?? [];
  }

  private positionAt({ rotation, x, y }: Landing): Position {
    const { Piece, Point, Position } = this.reference;
    const position = new Position(this.board, new Piece(this.letter, rotation));
    position.piecePosition = new Point(x, y);
    return position;
  }
}
