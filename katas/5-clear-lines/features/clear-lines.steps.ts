import { Then, When } from '@cucumber/cucumber';
import { variable, type World } from 'tetris-katas/kit';
import type { Board } from '../solutions/filter-and-refill/board';

const board = variable<Board>('board');
const otherBoard = variable<Board>('otherBoard');
const cleared = variable<number>('cleared');

When('I clear lines in rows {int} to {int}', function (this: World, minY: number, maxY: number) {
  clearLines(this, minY, maxY - minY + 1);
});

When('I clear lines in row {int}', function (this: World, y: number) {
  clearLines(this, y, 1);
});

When(
  'I clear lines in {int} row(s) from row {int}',
  function (this: World, height: number, minY: number) {
    clearLines(this, minY, height);
  },
);

When(
  'I clear lines in rows {int} to {int} of the other board',
  function (this: World, minY: number, maxY: number) {
    this.keep(cleared, otherBoard.clearLines(minY, maxY - minY + 1));
  },
);

Then('{int} line(s) is/are cleared', function (this: World, count: number) {
  expectCleared(this, count);
});

Then('no line(s) is/are cleared', function (this: World) {
  expectCleared(this, 0);
});

function clearLines(world: World, minY: number, height: number): void {
  if (!world.has(board)) throw new Error('Put "Given the board" before it, with a picture.');
  world.keep(cleared, board.clearLines(minY, height));
}

function expectCleared(world: World, count: number): void {
  if (!world.has(cleared)) throw new Error('Put "When I clear lines in rows 2 to 3" before it.');
  world.expect(cleared).toEqual(count);
}
