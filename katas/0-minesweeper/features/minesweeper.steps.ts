import { Given, Then, When } from '@cucumber/cucumber';
import { code, exported, variable, type Legend, type World } from 'tetris-katas/kit';
import { linesOf, waysToSave } from '../../../features/steps/text';
import type * as Minesweeper from '../solutions/small-functions/minesweeper';

const solveField = exported<typeof Minesweeper.solveField>('minesweeper.ts', 'solveField');
const parseFields = exported<typeof Minesweeper.parseFields>('minesweeper.ts', 'parseFields');
const solveAll = exported<typeof Minesweeper.solveAll>('minesweeper.ts', 'solveAll');

const rows = variable<string[]>('rows');
const solved = variable<string[]>('solved');
const solvedEarlier = variable<string[]>('solvedEarlier');
const input = variable<string>('input');
const fields = variable<string[][]>('fields');
const fieldsEarlier = variable<string[][]>('fieldsEarlier');
const output = variable<string>('output');

const FIELD = 'minesweeper field';
const INPUT = 'minesweeper input';
const legend: Legend = {
  cells: { '*': 'a mine', ...Object.fromEntries([...'012345678'].map((count) => [count, count])) },
};

Given('the field', function (this: World, picture: string) {
  this.keep(rows, noteField(this, picture));
});

When('I change the field to', function (this: World, picture: string) {
  const { length } = givenField(this);
  this.run(rows.splice(0, length, ...noteField(this, picture)));
});

When('I solve the field', function (this: World) {
  givenField(this);
  this.keep(solved, solveField(rows));
});

When('I put the solved field aside', function (this: World) {
  this.keep(solvedEarlier, after(this, 'I solve the field', solved));
});

When('I take the last row off the solved field', function (this: World) {
  this.run(after(this, 'I solve the field', solved).pop());
});

Then('the solved field is', function (this: World, picture: string) {
  this.expect(after(this, 'I solve the field', solved)).toLookLike(linesOf(picture), legend);
});

Then('the solved field that I put aside is', function (this: World, picture: string) {
  const aside = after(this, 'I put the solved field aside', solvedEarlier);
  this.expect(aside).toLookLike(linesOf(picture), legend);
});

Then('the field is unchanged', function (this: World) {
  this.expect(rows).toLookLike(givenField(this));
});

Given('the minesweeper input', function (this: World, text: string) {
  const lines = linesOf(text);
  this.notes.set(INPUT, `${lines.join('\n')}\n`);
  this.showGiven(lines);
});

for (const [way, save] of Object.entries(waysToSave)) {
  Given(`the input is saved with ${way}`, function (this: World) {
    this.notes.set(INPUT, save(givenInput(this)));
  });
}

When('I parse the input', function (this: World) {
  this.keep(input, givenInput(this));
  this.keep(fields, parseFields(input));
});

When('I put the parsed fields aside', function (this: World) {
  this.keep(fieldsEarlier, after(this, 'I parse the input', fields));
});

When('I take the last row off each parsed field', function (this: World) {
  this.run(code`${after(this, 'I parse the input', fields)}.forEach((field) => field.pop())`);
});

Then('the parsed fields are', function (this: World, pictures: string) {
  this.expect(after(this, 'I parse the input', fields)).toEqual(fieldsOf(pictures));
});

Then('the parsed fields that I put aside are', function (this: World, pictures: string) {
  const aside = after(this, 'I put the parsed fields aside', fieldsEarlier);
  this.expect(aside).toEqual(fieldsOf(pictures));
});

Then('there are no parsed fields', function (this: World) {
  this.expect(after(this, 'I parse the input', fields)).toEqual([]);
});

When('I solve the input', function (this: World) {
  this.keep(input, givenInput(this));
  this.keep(output, solveAll(input));
});

Then('the minesweeper output is', function (this: World, text: string) {
  const lines = linesOf(text).map((line) => `${line}\n`);
  this.expect(after(this, 'I solve the input', output)).toLookLike(lines.join(''));
});

Then('the minesweeper output is empty', function (this: World) {
  this.expect(after(this, 'I solve the input', output)).toEqual('');
});

/** In a doc string, an empty line separates one field from the next. */
function fieldsOf(pictures: string): string[][] {
  const blocks = linesOf(pictures)
    .join('\n')
    .split(/\n{2,}/);
  return blocks.map(linesOf).filter((field) => field.length > 0);
}

function noteField(world: World, picture: string): string[] {
  const field = linesOf(picture);
  world.notes.set(FIELD, field);
  world.showGiven(field);
  return field;
}

function givenField(world: World): string[] {
  if (!world.notes.has(FIELD)) throw new Error('Put "Given the field" before this step.');
  return world.notes.get(FIELD) as string[];
}

function givenInput(world: World): string {
  if (world.notes.has(INPUT)) return world.notes.get(INPUT) as string;
  throw new Error('Put "Given the minesweeper input" before this step.');
}

function after<T>(world: World, step: string, result: T): T {
  if (!world.has(result)) throw new Error(`Put "When ${step}" before this step.`);
  return result;
}
