import { evolve } from '../life';

/** Takes a picture as it is drawn below, without the spaces in front of its lines. */
const text = (picture) => picture.replace(/^\s+/gm, '');

test('with no generations, only the dead edges go', () => {
  const input = text(`0
    ............
    ..*.......*.
    ............
    ...*........
  `);
  const output = text(`2 1
    *.......*
    .........
    .*.......
  `);
  expect(evolve(input)).toBe(output);
});

test('a lone cell dies, and nothing comes back', () => {
  expect(evolve('2\n*\n')).toBe('');
});

test('a beehive never changes', () => {
  const beehive = text(`
    .**.
    *..*
    .**.
  `);
  expect(evolve(`5\n${beehive}`)).toBe(`0 0\n${beehive}`);
});

describe('a blinker', () => {
  test('lies down after one generation', () => {
    expect(evolve('1\n*\n*\n*\n')).toBe('-1 1\n***\n');
  });

  test('is back after two', () => {
    expect(evolve('2\n*\n*\n*\n')).toBe('0 0\n*\n*\n*\n');
  });
});

test('a spaceship flies two cells in four generations, and meets no edge', () => {
  const spaceship = text(`
    .*..*
    *....
    *...*
    ****.
  `);
  expect(evolve(`24\n${spaceship}`)).toBe(`-12 0\n${spaceship}`);
});
