// Plain step definitions, as one would write them with no runner: they call the solution directly.
import assert from 'node:assert/strict';
import { Given, Then, When } from '@cucumber/cucumber';
import { Board } from '../../katas/5-clear-lines/solutions/filter-and-refill/board';

let board: Board;
let other: Board;
let cleared: number;

Given('the board', (picture: string) => {
  board = Board.fromText(picture.split('\n'));
});
Given('another board', (picture: string) => {
  other = Board.fromText(picture.split('\n'));
});
Given('another empty board {int} wide and {int} high', (width: number, height: number) => {
  other = Board.empty(width, height);
});
When('I set the cell {int},{int}', (x: number, y: number) => board.set({ x, y }));
When('I clear the cell {int},{int}', (x: number, y: number) => board.clear({ x, y }));
When('I clear lines in row {int}', (y: number) => {
  cleared = board.clearLines(y, 1);
});
When('I clear lines in rows {int} to {int}', (from: number, to: number) => {
  cleared = board.clearLines(from, to - from + 1);
});
When('I clear lines in rows {int} to {int} of the other board', (from: number, to: number) => {
  cleared = other.clearLines(from, to - from + 1);
});
Then('{int} line(s) is/are cleared', (count: number) => assert.equal(cleared, count));
Then('no lines are cleared', () => assert.equal(cleared, 0));
Then('the board is', (picture: string) => assert.equal(board.asText(), picture));
Then('the other board is', (picture: string) => assert.equal(other.asText(), picture));
Then('the two boards are equal', () => assert(board.equals(other) && other.equals(board)));
Then('the board is {int} wide and {int} high', (width: number, height: number) =>
  assert.deepEqual([board.width, board.height], [width, height]),
);
Then('the cell {int},{int} is {word}', (x: number, y: number, state: string) =>
  assert.equal(board.isFilled({ x, y }), state === 'filled'),
);
