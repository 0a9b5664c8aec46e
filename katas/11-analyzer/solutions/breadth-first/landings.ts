import type { Board } from './board';
import { defaultSettings } from './game-settings';
import { Piece, type PieceLetter } from './piece';
import { Point } from './point';
import { Position } from './position';

/** A piece's rotation, and the top left of its box. */
interface Place {
  readonly rotation: number;
  readonly x: number;
  readonly y: number;
}

export type Landing = Place;

export function landings(board: Board, letter: PieceLetter): Landing[] {
  const reached = reachablePlaces(board, letter);
  return [...reached.values()].filter((place) => !reached.has(keyOf(below(place))));
}

function reachablePlaces(board: Board, letter: PieceLetter): Map<string, Place> {
  const positions = positionForEachRotation(board, letter);
  const reached = new Map<string, Place>();
  const visit = (place: Place): void => {
    const key = keyOf(place);
    if (!reached.has(key) && isFree(positions[place.rotation], place)) reached.set(key, place);
  };
  const start = defaultSettings.pieceStartPosition(board.width);
  visit({ rotation: 0, x: start.x, y: start.y });
  // A loop over a Map also meets what is added on the way, so the Map is the queue too.
  for (const place of reached.values()) oneMoveFrom(place, positions.length).forEach(visit);
  return reached;
}

function positionForEachRotation(board: Board, letter: PieceLetter): Position[] {
  return Array.from(
    { length: new Piece(letter).maxRotations },
    (_, rotation) => new Position(board, new Piece(letter, rotation)),
  );
}

function isFree(position: Position, { x, y }: Place): boolean {
  position.piecePosition = new Point(x, y);
  return position.isFree();
}

function oneMoveFrom(place: Place, maxRotations: number): Place[] {
  return [
    { ...place, rotation: (place.rotation + 1) % maxRotations },
    { ...place, x: place.x - 1 },
    { ...place, x: place.x + 1 },
    below(place),
  ];
}

function below(place: Place): Place {
  return { ...place, y: place.y + 1 };
}

function keyOf({ rotation, x, y }: Place): string {
  return `${rotation} ${x} ${y}`;
}
