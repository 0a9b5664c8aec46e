import { Given, Then, When } from '@cucumber/cucumber';
import { variable, type World } from 'tetris-katas/kit';
import { Point } from '../../../features/steps/pieces';

type Point = InstanceType<typeof Point>;

const point = variable<Point>('point');
const added = variable<Point>('added');
const sum = variable<Point>('sum');

Given('the point {int},{int}', function (this: World, x: number, y: number) {
  this.keep(point, new Point(x, y));
});

When('I add the point {int},{int}', function (this: World, x: number, y: number) {
  this.keep(added, new Point(x, y));
  this.keep(sum, thePoint(this).plus(added));
});

When('I add the point {int},{int} to the sum', function (this: World, x: number, y: number) {
  needSum(this);
  this.keep(added, new Point(x, y));
  this.keep(sum, sum.plus(added));
});

Then('the point is at {int},{int}', function (this: World, x: number, y: number) {
  this.expect(thePoint(this)).toMatchObject({ x, y });
});

Then('the added point is at {int},{int}', function (this: World, x: number, y: number) {
  needSum(this);
  this.expect(added).toMatchObject({ x, y });
});

Then('the sum of the points is {int},{int}', function (this: World, x: number, y: number) {
  needSum(this);
  this.expect(sum).toMatchObject({ x, y });
});

Then('the point equals {int},{int}', function (this: World, x: number, y: number) {
  this.expect(thePoint(this).equals(new Point(x, y))).toEqual(true);
});

Then('the point does not equal {int},{int}', function (this: World, x: number, y: number) {
  this.expect(thePoint(this).equals(new Point(x, y))).toEqual(false);
});

function thePoint(world: World): Point {
  if (world.has(point)) return point;
  throw new Error('There is no point yet. Begin with "Given the point 2,3".');
}

function needSum(world: World): void {
  if (!world.has(sum)) throw new Error('Put "When I add the point 1,1" before this step.');
}
