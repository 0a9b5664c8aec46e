import { Point } from './point';

export type Block = 'T' | 'S' | 'Z' | 'O' | 'I' | 'L' | 'J' | 'EMPTY';

/** For each block, orientations 0 to 3: the [x, y] of its four cells, counted from the pivot. */
// prettier-ignore
const OFFSETS = {
  T: [
    [[0, 0], [1, 0], [-1, 0], [0, -1]],
    [[0, 0], [0, 1], [0, -1], [-1, 0]],
    [[0, 0], [-1, 0], [1, 0], [0, 1]],
    [[0, 0], [0, -1], [0, 1], [1, 0]],
  ],
  S: [
    [[0, 0], [-1, 0], [0, -1], [1, -1]],
    [[0, 0], [0, 1], [-1, 0], [-1, -1]],
    [[0, 0], [-1, 0], [0, -1], [1, -1]],
    [[0, 0], [0, 1], [-1, 0], [-1, -1]],
  ],
  Z: [
    [[0, 0], [1, 0], [0, -1], [-1, -1]],
    [[0, 0], [0, 1], [1, 0], [1, -1]],
    [[0, 0], [1, 0], [0, -1], [-1, -1]],
    [[0, 0], [0, 1], [1, 0], [1, -1]],
  ],
  O: [
    [[0, 0], [1, 0], [0, -1], [1, -1]],
    [[0, 0], [1, 0], [0, -1], [1, -1]],
    [[0, 0], [1, 0], [0, -1], [1, -1]],
    [[0, 0], [1, 0], [0, -1], [1, -1]],
  ],
  I: [
    [[0, 0], [-1, 0], [1, 0], [2, 0]],
    [[0, 0], [0, -1], [0, 1], [0, 2]],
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

/** The block's four orientations, each as four offsets from the pivot. EMPTY has none. */
export function blockPositions(block: Block): readonly (readonly Point[])[] {
  throw new Error('blockPositions is not written yet');
}

/**
 * One of T, S, Z, O, I, L and J, which share the numbers from 0 up to 1 equally, in that order.
 * The number comes from `random`, or from Math.random when none is given.
 */
export function nextBlock(random?: () => number): Block {
  throw new Error('nextBlock is not written yet');
}
