import fc from 'fast-check';
import { at, edgyInteger, generated, place, type WrittenStep } from 'tetris-katas/kit';
import { cellsWhere, MAX_HEIGHT, MAX_WIDTH, MIN_SIDE } from '../../../features/steps/board-inputs';
import { walled } from '../../../features/steps/boards';

export const refusals = generated({
  id: 'any-refusal',
  name: 'Any board that is too small or has a broken floor is refused',
  inputs: fc.record({
    width: edgyInteger(MIN_SIDE, MAX_WIDTH),
    height: edgyInteger(MIN_SIDE + 1, MAX_HEIGHT),
    tooFew: fc.constantFrom(3, 2, 1, 0, -1),
    hole: place(),
  }),
  cases: 3,
  always: [
    { width: MIN_SIDE, height: MIN_SIDE + 1, tooFew: 0, hole: 0 },
    { width: 10, height: 20, tooFew: 1, hole: 0.5 },
    { width: 11, height: 6, tooFew: 2, hole: 0.9 },
    { width: 5, height: 5, tooFew: -1, hole: 0.2 },
    { width: MAX_WIDTH, height: MAX_HEIGHT, tooFew: 3, hole: 1 },
  ],
  scenario: ({ width, height, tooFew, hole }) => {
    const picture = emptyPicture(width, height);
    const floor = picture[height];
    const x = at(hole, floor.length);
    const badFloors = [`${floor.slice(0, x)}-${floor.slice(x + 1)}`, floor.slice(1), `${floor}#`];
    const badPictures = [
      ...(tooFew > 0 ? [emptyPicture(tooFew, height), emptyPicture(width, tooFew)] : []),
      ...badFloors.map((badFloor) => picture.with(height, badFloor)),
      picture.slice(0, height),
    ];
    const badCalls: WrittenStep[] = [
      `When I make an empty board ${tooFew} wide and ${height} high`,
      `When I make an empty board ${width} wide and ${tooFew} high`,
      ...badPictures.map((rows): WrittenStep => ['When I make a board from', rows]),
    ];
    return [
      ['When I make a board from', picture],
      `Then the board is ${width} wide and ${height} high`,
      ...badCalls.flatMap((call) => [call, 'Then that is refused']),
    ];
  },
});

function emptyPicture(width: number, height: number): string[] {
  return walled(cellsWhere(width, height, () => false));
}
