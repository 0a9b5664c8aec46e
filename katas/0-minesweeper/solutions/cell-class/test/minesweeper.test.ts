import { parseFields, solveAll, solveField } from '../minesweeper';

describe('a cell', () => {
  test.each([
    ['north', ['.*.', '...', '...']],
    ['north-east', ['..*', '...', '...']],
    ['east', ['...', '..*', '...']],
    ['south-east', ['...', '...', '..*']],
    ['south', ['...', '...', '.*.']],
    ['south-west', ['...', '...', '*..']],
    ['west', ['...', '*..', '...']],
    ['north-west', ['*..', '...', '...']],
  ])('sees a mine to the %s', (_, field) => {
    expect(solveField(field)[1][1]).toBe('1');
  });

  test('adds up what it sees', () => {
    expect(solveField(['***', '*.*', '**.'])).toEqual(['***', '*7*', '**2']);
  });

  test('looks one step and no further', () => {
    expect(solveField(['.**.'])).toEqual(['1**1']);
  });

  test('sees nothing beyond an edge', () => {
    expect(solveField(['...', '...', '...', '..*'])).toEqual(['000', '000', '011', '01*']);
  });

  test('is not written into the field that it came from', () => {
    const field = ['.*'];
    solveField(field);
    expect(field).toEqual(['.*']);
  });
});

describe('reading', () => {
  test('gives each field its own rows', () => {
    expect(parseFields('2 2\n*.\n..\n1 3\n.*.\n0 0\n')).toEqual([['*.', '..'], ['.*.']]);
  });

  test('takes the largest field', () => {
    const rows = Array(100).fill('.'.repeat(100));
    expect(parseFields(`100 100\n${rows.join('\n')}\n0 0\n`)).toEqual([rows]);
  });

  test('stops at 0 0', () => {
    expect(parseFields('0 0\nthe end\n')).toEqual([]);
  });

  test('forgives the ways in which editors save a file', () => {
    expect(parseFields('\uFEFF2 1 \r\n\r\n*\t\r\n.')).toEqual([['*', '.']]);
  });

  test.each([
    ['\n\n2 by 2\n', 'Line 3: expected a header'],
    ['0 1\n', 'Line 1: a field has 1 to 100 rows'],
    ['101 1\n', 'Line 1: a field has 1 to 100 rows'],
    ['2 1\n*\n\n', 'Line 2: a row is missing after'],
    ['2 1\n*\n0 0\n', 'Line 3: a row is missing before'],
    ['1 2\n...\n', 'Line 2: this row is 3 wide'],
    ['1 2\n.o\n', 'Line 2: "o" is neither'],
  ])('refuses %j and names the line', (input, message) => {
    expect(() => parseFields(input)).toThrow(message);
  });
});

describe('printing', () => {
  test('gives nothing for no fields', () => {
    expect(solveAll('0 0\n')).toBe('');
  });

  test('numbers the fields and keeps them apart', () => {
    expect(solveAll('1 1\n.\n2 1\n*\n.\n0 0\n')).toBe('Field #1:\n0\n\nField #2:\n*\n1\n');
  });

  test('starts from 1 every time', () => {
    solveAll('1 1\n.\n0 0\n');
    expect(solveAll('1 1\n*\n0 0\n')).toBe('Field #1:\n*\n');
  });
});
