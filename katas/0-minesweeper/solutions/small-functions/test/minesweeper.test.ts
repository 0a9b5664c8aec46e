import { parseFields, solveAll, solveField } from '../minesweeper';

const text = (...lines) => lines.map((line) => `${line}\n`).join('');

describe('solveField', () => {
  test.each([
    ['a lone safe cell shows 0', ['.'], ['0']],
    ['a mine stays a mine', ['*'], ['*']],
    ['mines on both sides add up', ['*.*'], ['*2*']],
    ['a mine behind another is not counted', ['.**.'], ['1**1']],
    ['the ends of a row do not touch', ['..*'], ['01*']],
    ['a mine counts upward and downward', ['.', '*', '.'], ['1', '*', '1']],
    ['a mine counts across corners', ['...', '.*.', '...'], ['111', '1*1', '111']],
    ['a row does not run on into the next', ['*..', '...'], ['*10', '110']],
    ['a cell has eight neighbours', ['***', '*.*', '***'], ['***', '*8*', '***']],
  ])('%s', (_, rows, solved) => {
    expect(solveField(rows)).toEqual(solved);
  });

  test('the rows that it is given stay as they were', () => {
    const rows = ['*.'];
    solveField(rows);
    expect(rows).toEqual(['*.']);
  });
});

describe('parseFields', () => {
  test('a header says how many rows belong to its field', () => {
    const input = text('2 1', '*', '.', '1 2', '.*', '0 0');
    expect(parseFields(input)).toEqual([['*', '.'], ['.*']]);
  });

  test('a size may have several digits', () => {
    const row = '*'.repeat(100);
    expect(parseFields(text('1 100', row, '0 0'))).toEqual([[row]]);
  });

  test('nothing after 0 0 is read', () => {
    expect(parseFields(text('0 0', '1 1', '*'))).toEqual([]);
  });

  test.each([
    ['CRLF', '1 2\r\n*.\r\n0 0\r\n'],
    ['a byte order mark', '\uFEFF1 2\n*.\n0 0\n'],
    ['trailing spaces', '1 2 \n*.  \n0 0 \n'],
    ['empty lines', '\n1 2\n\n*.\n\n0 0\n'],
    ['no 0 0', '1 2\n*.'],
  ])('an input with %s reads like a clean one', (_, input) => {
    expect(parseFields(input)).toEqual([['*.']]);
  });

  test.each([
    ['a bad header', text('', '1 x'), 'Line 2: expected a header'],
    ['a row too many', text('1 1', '*', '*'), 'Line 3: expected a header'],
    ['a field with no rows', text('0 1'), 'Line 1: a field has 1 to 100 rows'],
    ['too wide a field', text('1 101'), 'Line 1: a field has 1 to 100 rows'],
    ['a missing row', text('2 1', '*', '0 0'), 'Line 3: a row is missing'],
    ['an input that is cut off', text('2 1', '*'), 'Line 2: a row is missing'],
    ['a short row', text('1 2', '*'), 'Line 2: this row is 1 wide, but its header says 2'],
    ['another character', text('1 2', '*x'), 'Line 2: "x" is neither'],
  ])('%s is refused, with its line', (_, input, message) => {
    expect(() => parseFields(input)).toThrow(message);
  });
});

describe('solveAll', () => {
  test('no fields give no output', () => {
    expect(solveAll('0 0')).toBe('');
  });

  test('an empty line goes only between fields', () => {
    const input = text('1 2', '*.', '1 1', '.', '0 0');
    expect(solveAll(input)).toBe(text('Field #1:', '*1', '', 'Field #2:', '0'));
  });

  test('every call counts its fields from 1', () => {
    const input = text('1 1', '*', '0 0');
    solveAll(input);
    expect(solveAll(input)).toBe(text('Field #1:', '*'));
  });
});
