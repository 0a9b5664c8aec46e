import { mirror } from '../sample';

test('a row is turned left to right', () => {
  expect(mirror(['abc'])).toEqual(['cba']);
});

test('the rows keep their order', () => {
  expect(mirror(['a', 'b'])).toEqual(['a', 'b']);
});
