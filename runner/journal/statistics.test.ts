import type { Entry, Run } from './entries';
import { statisticsOf } from './statistics';

const snapshot = 'a'.repeat(64);
const at = (minute: number) => ({
  format: 1 as const,
  step: 'board',
  time: new Date(minute * 60_000).toISOString(),
  snapshot,
});
const run = (minute: number, light: Run['light'], source = 0, tests = 0, more = {}): Entry => ({
  ...at(minute),
  kind: 'run',
  light,
  change: { source, tests },
  ...more,
});
const failing = { ownTests: 'failed' };

test('a cycle goes from green through red to green', () => {
  const { cycles, greenToGreenMs, longestRed } = statisticsOf([
    run(0, 'green'),
    run(1, 'red', 0, 3, failing),
    run(4, 'green', 2),
  ]);
  expect(cycles).toMatchObject([{ ms: 240_000, lines: 5, testFirst: true }]);
  expect([greenToGreenMs, longestRed?.ms]).toEqual([240_000, 180_000]);
});

test.each([
  ['code alone', [run(1, 'red'), run(2, 'green', 2)]],
  ['a test with its code', [run(1, 'red'), run(2, 'green', 2, 3)]],
  ['a test that passes', [run(1, 'red', 0, 3, { ownTests: 'passed' }), run(2, 'green', 2)]],
  ['an old test that breaks', [run(1, 'red', 2, 0, failing), run(2, 'green', 2)]],
])('%s is not test first', (_, runs) => {
  expect(statisticsOf([run(0, 'green'), ...runs])).toMatchObject({ cycles: [{}], testFirst: 0 });
});

test('a change of the source from green to green is a refactoring, also by way of amber', () => {
  const runs = [run(0, 'green'), run(1, 'amber', 1), run(2, 'amber', 2), run(3, 'green', 1)];
  expect(statisticsOf([...runs, run(4, 'green', 0, 5), run(5, 'green')])).toMatchObject({
    refactorings: 1,
    cycles: [],
    lights: { amber: 1, green: 4, red: 0 },
    changeSizes: [3, 1, 5],
  });
});

test('a green that undo brought is no cycle', () => {
  const undo: Entry = { ...at(2), kind: 'undo', before: snapshot };
  const entries = [run(0, 'green'), run(1, 'red', 4), undo, run(2, 'green')];
  expect(statisticsOf(entries)).toMatchObject({ cycles: [], refactorings: 0 });
});

test('a break counts towards no duration', () => {
  const entries = [run(0, 'green'), run(1, 'red', 1), run(900, 'red'), run(902, 'green', 1)];
  expect(statisticsOf(entries).greenToGreenMs).toBe(180_000);
});
