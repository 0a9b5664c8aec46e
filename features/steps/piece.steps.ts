import { When } from '@cucumber/cucumber';
import type { World } from 'tetris-katas/kit';
import { piece } from './pieces';

const MOST_TURNS = 1000;

When('I rotate the piece', function (this: World) {
  rotate(this, 1);
});

When('I rotate the piece {int} time(s)', function (this: World, times: number) {
  rotate(this, times);
});

function rotate(world: World, times: number): void {
  if (!world.has(piece)) throw new Error('There is no piece yet. Begin with "Given a T piece".');
  if (times < 0 || times > MOST_TURNS) throw new Error(`Rotate 0 to ${MOST_TURNS} times.`);
  for (let turn = 0; turn < times; turn++) world.run(piece.rotate());
}
