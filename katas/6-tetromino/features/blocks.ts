import { code, variable, type Dot, type World } from 'tetris-katas/kit';
import type { Block } from '../solutions/copy-with-changes/block';

export const PLAYABLE: readonly Block[] = ['T', 'S', 'Z', 'O', 'I', 'L', 'J'];
const BLOCKS: readonly Block[] = [...PLAYABLE, 'EMPTY'];

const drawn = variable<Block[]>('drawn');

export function blockNamed(word: string): Block {
  const block = BLOCKS.find((name) => name === word.toUpperCase());
  if (!block) throw new Error(`"${word}" is no block. Choose from ${BLOCKS.join(', ')}.`);
  return block;
}

/** Repeats a call that gives a random block. */
export function draw(world: World, count: number, call: Block): Block[] {
  world.keep(drawn, code`Array.from({ length: ${count} }, () => ${call})`);
  return drawn;
}

/** 300 fair draws miss a block less than once in 10^19 runs. */
export function expectAllSeven(world: World, blocks: Block[]): void {
  world.expect(code`[...new Set(${blocks})].sort()`).toEqual(PLAYABLE.toSorted());
}

/** The cells of a picture, counted from its top left. `x` is a cell, and `o` the pivot's cell. */
export function cellsOf(picture: unknown, marks = 'xo'): Dot[] {
  if (typeof picture !== 'string' || /[^-xo\s]/.test(picture)) {
    throw new Error('Draw x, o (the pivot) and - below this step, between two lines of """.');
  }
  return picture
    .split('\n')
    .flatMap((row, y) => [...row].flatMap((mark, x) => (marks.includes(mark) ? [{ x, y }] : [])));
}

/** The cells of a picture, counted from its pivot. */
export function offsetsOf(picture: string): Dot[] {
  const [pivot, ...others] = cellsOf(picture, 'o');
  if (!pivot || others.length > 0) throw new Error('Mark one cell, the pivot, with o.');
  return cellsOf(picture).map(({ x, y }) => ({ x: x - pivot.x, y: y - pivot.y }));
}
