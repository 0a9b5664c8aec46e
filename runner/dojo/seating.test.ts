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

test('one person stays at each table, and the rest move with no repeat', () => {
  const { rounds, repeats } = seat(people(17), { rounds: 4, size: 2, seed: 1, stay: true });
  for (const round of rounds) {
    expect(round.map(([host]) => host)).toEqual(people(8));
    expect(round.flat().sort()).toEqual(people(17).sort());
  }
  expect([repeats, repeatsIn(rounds)]).toEqual([0, 0]);
});

test('late arrivals are seated from their round on, and nobody else moves', () => {
  const arrivals = fc.array(
    fc.record({ round: fc.integer({ min: 1, max: 3 }), count: fc.integer({ min: 1, max: 4 }) }),
    { minLength: 1, maxLength: 3 },
  );
  fc.assert(
    fc.property(fc.constantFrom(2, 4, 10), arrivals, (count, batches) => {
      const late = batches.map(({ round, count }, batch) => ({
        round,
        people: people(count).map((name) => `${batch}${name}`),
      }));
      const options = { rounds: 3, size: 2, seed: 1 };
      const before = seat(people(count), { ...options, late: late.slice(0, -1) });
      const after = seat(people(count), { ...options, late });
      const last = late.at(-1);
      after.rounds.forEach((groups, round) => {
        const others = groups.map((group) => group.filter((name) => !last.people.includes(name)));
        expect(others.filter(({ length }) => length > 0)).toEqual(before.rounds[round]);
        const seated = groups.flat().filter((name) => last.people.includes(name));
        expect(seated.sort()).toEqual(round + 1 >= last.round ? last.people : []);
        expect(groups.every(({ length }) => length >= 2)).toBe(true);
      });
      expect(after.repeats).toBe(repeatsIn(after.rounds));
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('two who come together begin at a table of their own, and one alone joins a pair', () => {
  const sizes = (...late) =>
    seat(people(8), { rounds: 3, size: 2, seed: 1, late: [{ round: 2, people: late }] }).rounds.map(
      (groups) =>
        groups
          .map(({ length }) => length)
          .sort()
          .join(''),
    );
  expect(sizes('A', 'B')).toEqual(['2222', '22222', '2233']);
  expect(sizes('A')).toEqual(['2222', '2223', '2223']);
});
