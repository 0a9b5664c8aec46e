import { Given, Then, When } from '@cucumber/cucumber';
import type { World } from 'tetris-katas/kit';
import { Board, board, boardLegend, keepBoard, keepOtherBoard, otherBoard } from './boards';

Given('the board', function (this: World, picture: string) {
  keepBoard(this, picture);
});

Given(
  'an empty board {int} wide and {int} high',
  function (this: World, width: number, height: number) {
    this.keep(board, Board.empty(width, height));
  },
);

Given('an empty board of the default size', function (this: World) {
  this.keep(board, Board.empty());
});

Given('another board', function (this: World, picture: string) {
  keepOtherBoard(this, picture);
});

Given(
  'another empty board {int} wide and {int} high',
  function (this: World, width: number, height: number) {
    this.keep(otherBoard, Board.empty(width, height));
  },
);

When('I set the cell {int},{int}', function (this: World, x: number, y: number) {
  this.run(board.set({ x, y }));
});

When('I clear the cell {int},{int}', function (this: World, x: number, y: number) {
  this.run(board.clear({ x, y }));
});

Then('the board is', function (this: World, picture: string) {
  this.expect(board.asText()).toLookLike(picture, boardLegend);
});

Then('the other board is', function (this: World, picture: string) {
  this.expect(otherBoard.asText()).toLookLike(picture, boardLegend);
});

Then('the board is {int} wide', function (this: World, width: number) {
  this.expect(board.width).toEqual(width);
});

Then(
  'the board is {int} wide and {int} high',
  function (this: World, width: number, height: number) {
    this.expect(board.width).toEqual(width);
    this.expect(board.height).toEqual(height);
  },
);

Then('the cell {int},{int} is filled', function (this: World, x: number, y: number) {
  this.expect(board.isFilled({ x, y })).toEqual(true);
});

Then('the cell {int},{int} is empty', function (this: World, x: number, y: number) {
  this.expect(board.isFilled({ x, y })).toEqual(false);
});

Then('the two boards are equal', function (this: World) {
  expectEquality(this, true);
});

Then('the two boards are not equal', function (this: World) {
  expectEquality(this, false);
});

Then('the board is equal to itself', function (this: World) {
  this.expect(board.equals(board)).toEqual(true);
});

function expectEquality(world: World, equal: boolean): void {
  if (!world.has(board) || !world.has(otherBoard)) {
    throw new Error('That takes two boards. Put "Given the board" and "And another board" first.');
  }
  world.expect(board.equals(otherBoard)).toEqual(equal);
  world.expect(otherBoard.equals(board)).toEqual(equal);
}
