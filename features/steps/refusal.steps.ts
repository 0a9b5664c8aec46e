import { Then } from '@cucumber/cucumber';
import type { World } from 'tetris-katas/kit';

Then('that is refused', function (this: World) {
  this.expectLastCallToBeRefused();
});

Then('that throws an Error', function (this: World) {
  this.expectLastCallToThrow();
});
