import { Given, Then, When } from '@cucumber/cucumber';
import type { World } from 'tetris-katas/kit';
import { Board, board, boardLegend, keepBoard } from './boards';

Given('the board', function (this: World, picture: string) {
  keepBoard(this, picture);
});

Given(
  'an empty board {int} wide and {int} high',
  function (this: World, width: number, height: number) {
    this.keep(board, Board.empty(width, height));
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
