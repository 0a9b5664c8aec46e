import { Given, Then, When } from '@cucumber/cucumber';
import { variable, type World } from 'tetris-katas/kit';
import { Board, board, boardLegend, keepBoard } from '../../../features/steps/boards';

const boardRows = variable<string[]>('boardRows');
const dot = variable<{ x: number; y: number }>('dot');

Given('an empty board {int} wide', function (this: World, width: number) {
  this.keep(board, Board.empty(width));
});

When(
  'I make an empty board {int} wide and {int} high',
  function (this: World, width: number, height: number) {
    this.keep(board, Board.empty(width, height));
  },
);

When('I make a board from', function (this: World, picture: string) {
  keepBoard(this, picture);
});

When('I ask the board about the cell {int},{int}', function (this: World, x: number, y: number) {
  this.run(board.isFilled({ x, y }));
});

Then('the board, asked cell by cell, is', function (this: World, picture: string) {
  const rows = picture.split('\n').slice(0, -1);
  rows.forEach((row, y) => {
    [...row.slice(1, -1)].forEach((cell, x) => {
      this.expect(board.isFilled({ x, y })).toEqual(cell === 'x');
    });
  });
});

// The steps below keep an argument in a variable, to see what the board does to it.

Given('a board made from an array of rows', function (this: World, picture: string) {
  const rows = picture.split('\n');
  this.keep(boardRows, rows);
  this.keep(board, Board.fromText(boardRows));
  this.showGiven(rows, boardLegend);
  this.notes.set('boardRows', rows);
});

Then("the board's array is as I left it", function (this: World) {
  this.expect(boardRows).toEqual(notedRows(this));
});

Given('a dot for the cell {int},{int}', function (this: World, x: number, y: number) {
  // y first, because the order of a dot's fields must not matter.
  this.keep(dot, { y, x });
});

When('I set the cell under the dot', function (this: World) {
  this.run(board.set(dot));
});

When('I clear the cell under the dot', function (this: World) {
  this.run(board.clear(dot));
});

Then('the cell under the dot is filled', function (this: World) {
  this.expect(board.isFilled(dot)).toEqual(true);
});

Then('the cell under the dot is empty', function (this: World) {
  this.expect(board.isFilled(dot)).toEqual(false);
});

Then('the dot is still at the cell {int},{int}', function (this: World, x: number, y: number) {
  this.expect(dot).toEqual({ x, y });
});

function notedRows(world: World): string[] {
  const rows = world.notes.get('boardRows');
  if (!rows) throw new Error('Put "Given a board made from an array of rows" before it.');
  return rows as string[];
}
