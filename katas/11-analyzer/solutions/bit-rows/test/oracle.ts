// The rules, one cell and one move at a time. It is slow, and easy to check by reading.
import type { Board } from '../board';
import type { Measures } from '../evaluation';
import type { Landing } from '../landings';
import { Piece, type PieceLetter } from '../piece';
import { Point } from '../point';
import { Position } from '../position';

function positionAt(board: Board, letter: PieceLetter, place: Landing): Position {
  const position = new Position(board, new Piece(letter, place.rotation));
  position.piecePosition = new Point(place.x, place.y);
  return position;
}

export function plainLandings(board: Board, letter: PieceLetter): Landing[] {
  const piece = new Piece(letter);
  const seen = new Set<string>();
  const isFree = (place: Landing): boolean => positionAt(board, letter, place).isFree();
  const from = (rotation: number, x: number, y: number): Landing[] => {
    const key = [rotation, x, y].join();
    if (seen.has(key) || !isFree({ rotation, x, y })) return [];
    seen.add(key);
    return [
      ...(isFree({ rotation, x, y: y + 1 }) ? from(rotation, x, y + 1) : [{ rotation, x, y }]),
      ...from(rotation, x - 1, y),
      ...from(rotation, x + 1, y),
      ...from((rotation + 1) % piece.maxRotations, x, y),
    ];
  };
  return from(0, new Position(board, piece).piecePosition.x, 0);
}

export function plainMeasures(board: Board): Measures {
  const rows = board.asText().split('\n');
  const isEmpty = (x: number, y: number): boolean => rows[y]?.[x] === '-';
  const isWell = (x: number, y: number): boolean =>
    isEmpty(x, y) && !isEmpty(x - 1, y) && !isEmpty(x + 1, y);
  const depth = (x: number, y: number): number => (isWell(x, y) ? 1 + depth(x, y - 1) : 0);
  const total = (worth: (x: number, y: number) => number | boolean): number =>
    rows
      .slice(0, -1)
      .flatMap((row, y) => [...row].map((_, x) => Number(worth(x, y))))
      .reduce((sum, one) => sum + one);
  return {
    holes: total((x, y) => isEmpty(x, y) && rows.slice(0, y).some((row) => row[x] === 'x')),
    rowTransitions: total((x, y) => isEmpty(x, y) !== isEmpty(x + 1, y)),
    columnTransitions: total((x, y) => isEmpty(x, y) !== isEmpty(x, y + 1)),
    wells: total(depth),
  };
}
