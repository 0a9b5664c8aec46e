import fc from 'fast-check';
import * as cellClass from './solutions/cell-class/minesweeper';
import * as smallFunctions from './solutions/small-functions/minesweeper';

const lines = fc.oneof(
  { weight: 9, arbitrary: fc.constantFrom('1 1', '2 1', '1 2', '0 0', '*', '.', '*.', '', ' ') },
  { weight: 1, arbitrary: fc.string({ unit: 'binary' }) },
);
const texts = fc
  .tuple(fc.array(lines), fc.constantFrom('\n', '\r\n', '\r'))
  .map(([text, lineEnd]) => text.join(lineEnd));

function outcome({ solveAll }, text) {
  try {
    return solveAll(text);
  } catch (error) {
    expect(error.message).toMatch(/^Line \d+: /);
    return 'refused';
  }
}

test('whatever the text, the references give one answer, or both refuse it and name a line', () => {
  const agree = (text) => expect(outcome(cellClass, text)).toBe(outcome(smallFunctions, text));
  fc.assert(fc.property(texts, agree), { seed: 1, numRuns: 1000 });
});
