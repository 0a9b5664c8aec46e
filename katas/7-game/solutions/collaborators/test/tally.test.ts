import { Tally } from '../tally';

describe('a tally', () => {
  it.each([
    [0, 0],
    [1, 40],
    [2, 100],
    [3, 300],
    [4, 1200],
  ])('pays for %i lines at once with %i points', (lines, score) => {
    expect(new Tally().afterClearing(lines)).toEqual(new Tally(lines, score));
  });

  it('goes up a level every ten lines', () => {
    expect([0, 9, 10, 19, 20].map((lines) => new Tally(lines).level)).toEqual([1, 1, 2, 2, 3]);
  });

  it('multiplies by the level before the lines are counted', () => {
    expect(new Tally(19, 0).afterClearing(1)).toEqual(new Tally(20, 80));
  });
});
