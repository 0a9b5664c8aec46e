import { PieceShape } from './piece-shape';

export type PieceLetter = 'I' | 'Z' | 'S' | 'J' | 'L' | 'T' | 'O';

/** What all pieces of one letter have in common. */
export interface PieceType {
  readonly index: number;
  readonly letter: PieceLetter;
  readonly shapes: readonly PieceShape[];
}

const TABLE: readonly [PieceLetter, ...shapes: string[]][] = [
  ['I', '0,0 1,0 2,0 3,0', '0,0 0,1 0,2 0,3'],
  ['Z', '0,0 1,0 1,1 2,1', '1,0 0,1 1,1 0,2'],
  ['S', '1,0 2,0 0,1 1,1', '0,0 0,1 1,1 1,2'],
  ['J', '0,0 1,0 2,0 2,1', '0,0 1,0 0,1 0,2', '0,0 0,1 1,1 2,1', '1,0 1,1 0,2 1,2'],
  ['L', '0,0 1,0 2,0 0,1', '0,0 0,1 0,2 1,2', '2,0 0,1 1,1 2,1', '0,0 1,0 1,1 1,2'],
  ['T', '0,0 1,0 2,0 1,1', '0,0 0,1 1,1 0,2', '1,0 0,1 1,1 2,1', '1,0 0,1 1,1 1,2'],
  ['O', '0,0 1,0 0,1 1,1'],
];

const TYPES: readonly PieceType[] = TABLE.map(([letter, ...shapes], index) => ({
  index,
  letter,
  shapes: shapes.map((dots) => new PieceShape(dots)),
}));

export function pieceType(key: PieceLetter | number): PieceType {
  const type = TYPES.find(({ letter, index }) => letter === key || index === key);
  if (!type) throw new Error(`There is no piece ${key}`);
  return type;
}
