import { mirror } from '../sample';

test('each row is turned, and the rows keep their order', () => {
  expect(mirror(['ab.', 'c..'])).toEqual(['.ba', '..c']);
});
