import { blockPositions, nextBlock } from '../block';
import { Point } from '../point';

const SEVEN = ['T', 'S', 'Z', 'O', 'I', 'L', 'J'] as const;

afterEach(() => jest.restoreAllMocks());

describe('blockPositions', () => {
  test('counts the cells from the pivot', () => {
    const pointingUp = [new Point(0, 0), new Point(1, 0), new Point(-1, 0), new Point(0, -1)];
    expect(blockPositions('T')[0]).toEqual(pointingUp);
  });

  test.each(SEVEN)('%s has four orientations of four cells', (block) => {
    expect(blockPositions(block).map((cells) => cells.length)).toEqual([4, 4, 4, 4]);
  });

  test('an I lies flat and stands up by turns', () => {
    const isFlat = (cells) => cells.every(({ y }) => y === 0);
    expect(blockPositions('I').map(isFlat)).toEqual([true, false, true, false]);
  });

  test('EMPTY has no orientations', () => {
    expect(blockPositions('EMPTY')).toEqual([]);
  });
});

describe('nextBlock', () => {
  test.each(SEVEN.map((block, index) => [block, index] as const))(
    '%s has its own seventh of the range, from end to end',
    (block, index) => {
      expect(nextBlock(() => index / 7 + 0.001)).toBe(block);
      expect(nextBlock(() => (index + 1) / 7 - 0.001)).toBe(block);
    },
  );

  test('asks Math.random unless it is given another source', () => {
    jest.spyOn(Math, 'random').mockReturnValue(0.5);
    expect(nextBlock()).toBe('O');
  });
});
