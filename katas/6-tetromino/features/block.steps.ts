import { Given, Then } from '@cucumber/cucumber';
import { code, exported, variable, type World } from 'tetris-katas/kit';
import type * as Blocks from '../solutions/copy-with-changes/block';
import { blockNamed, draw, expectAllSeven, offsetsOf } from './blocks';

const blockPositions = exported<typeof Blocks.blockPositions>('block.ts', 'blockPositions');
const nextBlock = exported<typeof Blocks.nextBlock>('block.ts', 'nextBlock');

const rolls = variable<number[]>('rolls');
const random = variable<() => number>('random');

Then(
  'the block {word} in orientation {int} has the offsets',
  function (this: World, block: string, orientation: number, picture: string) {
    this.expect(blockPositions(blockNamed(block))[orientation]).toHaveDots(offsetsOf(picture));
  },
);

Then(
  'the block {word} has {int} orientation(s)',
  function (this: World, block: string, count: number) {
    const orientations = blockPositions(blockNamed(block));
    if (count === 0) this.expect(orientations).toEqual([]);
    else this.expect(orientations.length).toEqual(count);
  },
);

Then(
  'a roll of {float} gives the block {word}',
  function (this: World, roll: number, block: string) {
    this.expect(nextBlock(code`() => ${checked(roll)}`)).toEqual(blockNamed(block));
  },
);

Given('a source of blocks that rolls {}', function (this: World, list: string) {
  this.keep(
    rolls,
    list
      .trim()
      .split(/[\s,]+/)
      .map(Number)
      .map(checked),
  );
  this.keep(random, code`() => ${rolls}.shift()`);
});

Then('the next block is {word}', function (this: World, block: string) {
  if (!this.has(random)) throw new Error('Put "Given a source of blocks that rolls 0.5" first.');
  this.expect(nextBlock(random)).toEqual(blockNamed(block));
});

Then('{int} random blocks show all seven and no other', function (this: World, count: number) {
  expectAllSeven(this, draw(this, count, nextBlock()));
});

Then(
  'some block comes three times running in {int} random blocks',
  function (this: World, count: number) {
    this.expect(code`/(.)\\1\\1/.test(${draw(this, count, nextBlock())}.join(''))`).toEqual(true);
  },
);

function checked(roll: number): number {
  if (roll >= 0 && roll < 1) return roll;
  throw new Error('A roll is a number from 0 up to, but not including, 1.');
}
