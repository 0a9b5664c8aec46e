import { Scorer, settings } from '../scorer';

const boardWith = (lines: number) => ['x---', ...Array<string>(lines).fill('xxxx')];

function scorerAt(startLevel: number, dropPoints = true) {
  return new Scorer({ now: () => 0, settings: { startLevel, dropPoints } });
}

/** The points of each piece. */
function clear(scorer: Scorer, ...lineCounts: number[]) {
  return lineCounts.map((lines) => scorer.lock(boardWith(lines), 0, 0));
}

const spin = (scorer: Scorer, lines: number) => scorer.lock(boardWith(lines), 0, 0, true);

test.each([
  [0, 0],
  [1, 200],
  [2, 600],
  [3, 1000],
  [4, 1600],
])('%i lines earn %i points at level 2', (lines, points) => {
  expect(clear(scorerAt(2), lines)).toEqual([points]);
});

test('a soft row earns 1, up to 20, and a hard row 2', () => {
  expect(scorerAt(2).lock(boardWith(0), 21, 3)).toBe(26);
});

test('drop points can be turned off', () => {
  expect(scorerAt(1, false).lock(boardWith(0), 5, 5)).toBe(0);
});

test('a combo grows with each clear, and ends with a piece that clears nothing', () => {
  expect(clear(scorerAt(1), 1, 1, 1, 0, 1)).toEqual([100, 150, 200, 0, 100]);
});

test('a combo is paid up to 10', () => {
  const points = clear(scorerAt(15), ...Array<number>(12).fill(1));
  expect(points.slice(-3)).toEqual([8250, 9000, 9000]);
});

test.each([
  [30_000, 150],
  [30_001, 100],
])('after a pause of %i ms a second single earns %i', (pause, points) => {
  let time = 0;
  const scorer = new Scorer({ now: () => time, settings });
  clear(scorer, 1);
  time += pause;
  expect(clear(scorer, 1)).toEqual([points]);
});

test('only a smaller clear comes between two back-to-back Tetrises', () => {
  expect(clear(scorerAt(1), 4, 0, 4).at(-1)).toBe(1200);
  expect(clear(scorerAt(1), 4, 1, 0, 4).at(-1)).toBe(800);
});

test('an all clear earns the same bonus at any level', () => {
  expect(scorerAt(2).lock(['----', 'xxxx'], 0, 0)).toBe(1200);
  expect(scorerAt(2).lock(boardWith(4).slice(1), 0, 0)).toBe(3600);
});

test('the clear that reaches a level is paid at the level before', () => {
  const scorer = scorerAt(1);
  clear(scorer, 3, 0, 3, 0, 3, 1);
  expect(scorer.report().split('\n').slice(-3)).toEqual([
    'Single, combo 1: 150',
    'Level 2',
    'Score 1650, lines 10, level 2',
  ]);
});

test('a scorer with no surroundings reads the global settings', () => {
  const scorer = new Scorer();
  const replaced = jest.replaceProperty(settings, 'startLevel', 3);
  const points = clear(scorer, 1);
  replaced.restore();
  expect(points).toEqual([300]);
});

test.each([
  [0, 800],
  [1, 1600],
  [2, 2400],
  [3, 3200],
])('a T-spin of %i lines earns %i points at level 2', (lines, points) => {
  expect(spin(scorerAt(2), lines)).toBe(points);
});

test('T-spins that clear are back-to-back, even with an empty one between', () => {
  const scorer = scorerAt(1);
  expect([1, 0, 1].map((lines) => spin(scorer, lines))).toEqual([800, 400, 1200]);
});
