import { Ticker } from '../ticker';

beforeEach(() => jest.useFakeTimers({ now: 0 }));
afterEach(() => jest.useRealTimers());

/** The times of the ticks in the first three seconds. */
function ticksOf(level: () => number) {
  const times = [];
  const ticker = new Ticker(level);
  ticker.onTick = () => times.push(Date.now());
  ticker.toggle();
  jest.advanceTimersByTime(3000);
  return times;
}

test('level 1 ticks once a second', () => {
  expect(ticksOf(() => 1)).toEqual([1000, 2000, 3000]);
});

test('no level ticks more than ten times a second', () => {
  expect(ticksOf(() => 25)).toHaveLength(30);
});

test('a new level counts from the next tick', () => {
  expect(ticksOf(() => (Date.now() < 500 ? 1 : 2))).toEqual([1000, 1900, 2800]);
});
