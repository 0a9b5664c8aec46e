import { Course } from '../../course/course';
import { CourseContent } from '../../course/course-content';
import { madeUpTeam } from '../../testing/made-up-team';
import { renderRetro, retroData } from './retro';

const course = new Course();
const [mistake] = new CourseContent(course).mistakesOf(course.step('minesweeper'));
const dataOf = (...teams) => retroData({ teams, skipped: [], superseded: [] }, course, 'Tonight');

const steady = madeUpTeam('Steady', [
  { minute: 0, code: 'a' },
  { minute: 1, code: 'b', light: 'green' },
  { minute: 2, code: 'c', light: 'amber' },
  { minute: 3, code: 'd', light: 'amber' },
  { minute: 4, code: 'e', mistake: mistake.id },
  { minute: 5, code: 'f', mistake: mistake.id },
  { minute: 12, code: 'g', light: 'green', complete: true },
]);

test('a light holds the change since the light before, with a row of ambers as one', () => {
  const [{ moments }] = dataOf(steady).teams;
  expect(
    moments.map(({ light, change }) => [light, change.before[0]?.text, change.after[0].text]),
  ).toEqual([
    ['red', undefined, 'a'],
    ['green', 'a', 'b'],
    ['amber', 'b', 'd'],
    ['red', 'd', 'e'],
    ['red', 'e', 'f'],
    ['green', 'f', 'g'],
  ]);
});

test("teams share one scale from their own starts, whatever a laptop's clock or a break", () => {
  const runs = [600, 603, 2000].map((minute) => ({ minute, code: `${minute}` }));
  const { teams, ticks } = dataOf(steady, madeUpTeam('Late', runs));
  expect(ticks).toEqual(['0', '2 min', '4 min', '6 min', '8 min', '10 min']);
  expect(teams.map(({ moments }) => moments.map(({ slice }) => slice))).toEqual([
    [0, 4, 12, 16, 20, 47],
    [0, 12, 12],
  ]);
});

test('gives the cycles, the longest red and where the room met each mistake', () => {
  const { teams, spreads, mistakes } = dataOf(steady);
  expect(spreads[0].bands.map(({ count }) => count)).toEqual([1, 0, 0, 0, 1]);
  expect(teams[0].longestRed).toEqual({ length: expect.stringMatching(/^10 min/), moment: 2 });
  expect(teams[0].steps).toEqual([{ id: 'minesweeper', complete: true }]);
  expect(mistakes).toMatchObject([{ name: mistake.name, places: [{ team: 0, moment: 3 }] }]);
});

test('gives no light to code that was edited after the last run', () => {
  const files = new Map([['src/minesweeper.ts', Buffer.from('newer')]]);
  const [{ contenders }] = dataOf({ ...steady, files }).solutions;
  expect(contenders[0]).toMatchObject({
    files: [{ text: 'newer' }],
    facts: { 'Last light': 'not run' },
  });
});

test('draws a team with no runs, lost snapshots, or a step of another course', () => {
  const foreign = madeUpTeam('<b>Bold</b>', [{ minute: 0, code: '</script>', step: 'bowling' }]);
  const html = renderRetro(
    dataOf(madeUpTeam('Idle', []), { ...steady, snapshots: new Map() }, foreign),
  );
  expect(html).toContain('No run was recorded.');
  expect(html).toContain('red in bowling');
  expect(html).not.toContain('<b>');
});
