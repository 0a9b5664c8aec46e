import { evolve } from '../life';

const text = (...lines) => lines.map((line) => `${line}\n`).join('');
const after = (generations, rows) => evolve(text(generations, ...rows));

// prettier-ignore
const GLIDER = [
  '.*.',
  '..*',
  '***',
];

describe('the output', () => {
  test('is empty when no cell is alive', () => {
    expect(after(0, ['..'])).toBe('');
  });

  test('leaves out the dead cells around the live ones, and says where they begin', () => {
    // prettier-ignore
    expect(after(0, [
      '....',
      '..*.',
      '....',
    ])).toBe(text('2 1', '*'));
  });

  test('keeps a dead row between live cells', () => {
    expect(after(0, ['*', '.', '*'])).toBe(text('0 0', '*', '.', '*'));
  });

  test('may reach past column 9', () => {
    expect(after(0, ['.........**'])).toBe(text('9 0', '**'));
  });
});

describe('in one generation', () => {
  test('a cell with one live neighbour dies', () => {
    expect(after(1, ['**'])).toBe('');
  });

  test('cells with two live neighbours live on, and a dead one with three comes alive', () => {
    // prettier-ignore
    expect(after(1, [
      '**',
      '*.',
    ])).toBe(text('0 0',
      '**',
      '**',
    ));
  });

  test('cells with three live neighbours live on, and one with four dies', () => {
    // prettier-ignore
    expect(after(1, [
      '.*.',
      '***',
      '.*.',
    ])).toBe(text('0 0',
      '***',
      '*.*',
      '***',
    ));
  });

  test('a dead cell with five live neighbours stays dead', () => {
    // prettier-ignore
    const boat = [
      '**.',
      '*.*',
      '.*.',
    ];
    expect(after(1, boat)).toBe(text('0 0', ...boat));
  });

  test('a row of three turns upright, and leaves the picture', () => {
    expect(after(1, ['***'])).toBe(text('1 -1', '*', '*', '*'));
  });
});

test.each([
  [4, '1 1'],
  [40, '10 10'],
])('after %i generations, a glider is at %s', (generations, corner) => {
  expect(after(generations, GLIDER)).toBe(text(corner, ...GLIDER));
});
