import { mirror } from '../sample';

test('one character is its own mirror image', () => {
  expect(mirror(['a'])).toEqual(['a']);
});
