import fc from 'fast-check';
import { seat } from './seating';

const people = (count) => Array.from({ length: count }, (_, index) => `P${index}`);
const seated = (count, rounds, size = 2, seed = 1) => seat(people(count), { rounds, size, seed });

function repeatsIn(rounds) {
  const meetings = rounds
    .flat()
    .flatMap((group) => group.flatMap((a) => group.filter((b) => a < b).map((b) => `${a} ${b}`)));
  return meetings.length - new Set(meetings).size;
}

test('seats 17 people as seven pairs and a trio, with nobody in the trio twice', () => {
  const { rounds } = seated(17, 5);
  expect(rounds[0].map((group) => group.length)).toEqual([2, 2, 2, 2, 2, 2, 2, 3]);
  expect(new Set(rounds.flatMap((round) => round[7])).size).toBe(15);
  expect(repeatsIn(rounds)).toBe(0);
});

test.each([
  [16, 15, 2],
  [17, 12, 2],
  [7, 3, 2],
  [9, 5, 2],
  [9, 4, 3],
])('%i people repeat no partner in %i rounds of groups of %i', (count, rounds, size) => {
  expect(repeatsIn(seated(count, rounds, size).rounds)).toBe(0);
});

test('five people need one repeat in two rounds, as a trio cannot come from three groups', () => {
  expect(seated(5, 2).repeats).toBe(1);
});

test('the seed decides the seats', () => {
  expect(seated(9, 2, 2, 7)).toEqual(seated(9, 2, 2, 7));
  expect(seated(9, 2, 2, 7)).not.toEqual(seated(9, 2, 2, 8));
});

test('everyone sits once a round, nobody alone, and the repeats are counted', () => {
  const between = (min, max) => fc.integer({ min, max });
  fc.assert(
    fc.property(between(2, 30), between(1, 4), between(2, 6), (count, roundCount, size) => {
      const { rounds, repeats } = seated(count, roundCount, size);
      expect(rounds).toHaveLength(roundCount);
      for (const round of rounds) {
        expect(round.flat().sort()).toEqual(people(count).sort());
        expect(Math.min(...round.map((group) => group.length))).toBeGreaterThan(1);
      }
      expect(repeats).toBe(repeatsIn(rounds));
    }),
    { seed: 1, numRuns: 15 },
  );
});
