import { Then, When } from '@cucumber/cucumber';
import { exported, variable, type World } from 'tetris-katas/kit';
import type * as Reference from '../solutions/reversed/sample';

// Stand-ins: using one records the call, which then runs on the learner's code.
const mirror = exported<typeof Reference.mirror>('sample.ts', 'mirror');
const mirrored = variable<string[]>('mirrored');

When('I mirror the sample picture', function (this: World, picture: string) {
  const rows = picture.split('\n');
  this.showGiven(rows);
  this.keep(mirrored, mirror(rows));
});

Then('the mirrored sample picture is', function (this: World, picture: string) {
  this.expect(mirrored).toLookLike(picture.split('\n'), {});
});
