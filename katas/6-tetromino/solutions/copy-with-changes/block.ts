import { Point } from './point';

export type Block = 'T' | 'S' | 'Z' | 'O' | 'I' | 'L' | 'J' | 'EMPTY';

type PlayableBlock = Exclude<Block, 'EMPTY'>;
type Shape = readonly (readonly [x: number, y: number])[];

const PLAYABLE: readonly PlayableBlock[] = ['T', 'S', 'Z', 'O', 'I', 'L', 'J'];
const ORIENTATIONS = [0, 1, 2, 3];

/** Offsets from the pivot. A block with fewer than four shapes repeats them. */
// prettier-ignore
const SHAPES: Record<PlayableBlock, readonly Shape[]> = {
  T: [
    [[0, 0], [1, 0], [-1, 0], [0, -1]],
    [[0, 0], [0, 1], [0, -1], [-1, 0]],
    [[0, 0], [-1, 0], [1, 0], [0, 1]],
    [[0, 0], [0, -1], [0, 1], [1, 0]],
  ],
  S: [
    [[0, 0], [-1, 0], [0, -1], [1, -1]],
    [[0, 0], [0, 1], [-1, 0], [-1, -1]],
  ],
  Z: [
    [[0, 0], [1, 0], [0, -1], [-1, -1]],
    [[0, 0], [0, 1], [1, 0], [1, -1]],
  ],
  O: [
    [[0, 0], [1, 0], [0, -1], [1, -1]],
  ],
  I: [
    [[0, 0], [-1, 0], [1, 0], [2, 0]],
    [[0, 0], [0, -1], [0, 1], [0, 2]],
  ],
  L: [
    [[0, 0], [-1, 0], [1, 0], [1, -1]],
    [[0, 0], [0, 1], [0, -1], [-1, -1]],
    [[0, 0], [1, 0], [-1, 0], [-1, 1]],
    [[0, 0], [0, -1], [0, 1], [1, 1]],
  ],
  J: [
    [[0, 0], [1, 0], [-1, 0], [-1, -1]],
    [[0, 0], [0, -1], [0, 1], [-1, 1]],
    [[0, 0], [-1, 0], [1, 0], [1, 1]],
    [[0, 0], [0, 1], [0, -1], [1, -1]],
  ],
};

export function blockPositions(block: Block): readonly (readonly Point[])[] {
  if (block === 'EMPTY') return [];
  const shapes = SHAPES[block];
  return ORIENTATIONS.map((orientation) => pointsOf(shapes[orientation % shapes.length]));
}

export function nextBlock(random: () => number = Math.random): Block {
  return PLAYABLE[Math.floor(random() * PLAYABLE.length)];
}

function pointsOf(shape: Shape): Point[] {
  return shape.map(([x, y]) => new Point(x, y));
}
