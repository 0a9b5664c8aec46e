import { Board } from '../src/board';

const none = '#----#';
const make = (...rows: string[]) => Board.fromText([...rows, '######']);

test('setting a cell fills only that cell', () => {
  const b = Board.empty(4, 4);
  b.set({ x: 1, y: 2 });
  expect(b.asText()).toBe(make(none, none, '#-x--#', none).asText());
});

test('single', () => {
  const b = make(none, none, '#x---#', '#xxxx#');
  expect(b.clearLines(3, 1)).toBe(1);
  expect(b.equals(make(none, none, none, '#x---#'))).toBe(true);
});

test('double', () => {
  const b = make(none, none, '#xxxx#', '#xxxx#');
  expect(b.clearLines(2, 2)).toBe(2);
  expect(b.equals(Board.empty(4, 4))).toBe(true);
});
