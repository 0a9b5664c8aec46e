// Each test is one check. Learners meet them in this order.
import { mirror } from '../src/sample';

test('One character is its own mirror image', () => {
  expect(mirror(['a'])).toEqual(['a']);
});

test.each([
  ['ab', 'ba'],
  ['ab.', '.ba'],
])('The row %s is turned into %s', (row, turned) => {
  expect(mirror([row])).toEqual([turned]);
});

test('The rows keep their order', () => {
  expect(mirror(['ab.', 'c..'])).toEqual(['.ba', '..c']);
});
