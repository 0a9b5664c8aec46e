import { Given, Then, When } from '@cucumber/cucumber';
import { exported, variable, type World } from 'tetris-katas/kit';
import { boardLegend } from '../../../features/steps/boards';
import type { BoardLine as ReferenceLine } from '../solutions/cell-array/board-line';

const BoardLine = exported<typeof ReferenceLine>('board-line.ts', 'BoardLine');
const line = variable<ReferenceLine>('line');
const otherLine = variable<ReferenceLine>('otherLine');

Given('an empty line {int} wide', function (this: World, width: number) {
  this.keep(line, BoardLine.empty(width));
});

Given('another empty line {int} wide', function (this: World, width: number) {
  this.keep(otherLine, BoardLine.empty(width));
});

Given('the line {string}', function (this: World, row: string) {
  this.keep(line, BoardLine.fromText(withWalls(row)));
  this.showGiven([row], boardLegend);
});

Given('another line {string}', function (this: World, row: string) {
  this.keep(otherLine, BoardLine.fromText(withWalls(row)));
  this.showGiven([row], boardLegend, 'other');
});

When('I set cell {int} of the line', function (this: World, x: number) {
  this.run(line.set(x));
});

When('I clear cell {int} of the line', function (this: World, x: number) {
  this.run(line.clear(x));
});

When('I ask whether the line is complete', function (this: World) {
  this.run(line.isComplete());
});

Then('the line is {int} wide', function (this: World, width: number) {
  this.expect(line.width).toEqual(width);
});

Then('the line is {string}', function (this: World, row: string) {
  this.expect(line.asText()).toLookLike(withWalls(row), boardLegend);
});

Then('the other line is {string}', function (this: World, row: string) {
  this.expect(otherLine.asText()).toLookLike(withWalls(row), boardLegend);
});

Then('the line, asked cell by cell, is {string}', function (this: World, row: string) {
  [...withWalls(row).slice(1, -1)].forEach((cell, x) => {
    this.expect(line.isFilled(x)).toEqual(cell === 'x');
  });
});

Then('cell {int} of the line is filled', function (this: World, x: number) {
  this.expect(line.isFilled(x)).toEqual(true);
});

Then('cell {int} of the line is empty', function (this: World, x: number) {
  this.expect(line.isFilled(x)).toEqual(false);
});

Then('the line is complete', function (this: World) {
  this.expect(line.isComplete()).toEqual(true);
});

Then('the line is not complete', function (this: World) {
  this.expect(line.isComplete()).toEqual(false);
});

Then('the two lines are equal', function (this: World) {
  expectEquality(this, true);
});

Then('the two lines are not equal', function (this: World) {
  expectEquality(this, false);
});

Then('the line is equal to itself', function (this: World) {
  this.expect(line.equals(line)).toEqual(true);
});

function expectEquality(world: World, equal: boolean): void {
  if (!world.has(line) || !world.has(otherLine)) {
    throw new Error('That takes two lines. Put "Given the line" and "And another line" first.');
  }
  world.expect(line.equals(otherLine)).toEqual(equal);
  world.expect(otherLine.equals(line)).toEqual(equal);
}

function withWalls(row: string): string {
  if (/^[-x]+$/.test(row)) throw new Error(`Write the line with its walls: "#${row}#".`);
  return row;
}
