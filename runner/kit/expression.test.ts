import fc from 'fast-check';
import { code, exported, expressionOf, variable } from './expression';

test('using a stand-in records the JavaScript, with its imports and members', () => {
  const [Point, board] = [exported('point.ts', 'Point'), variable('board')];
  expect(expressionOf(board.set(new Point(1, -2), code`() => ${0.5}`))).toMatchObject({
    source: 'board.set(new Point(1, -2), () => 0.5)',
    imports: [{ file: 'point.ts', name: 'Point' }],
    members: [{ owner: 'board', name: 'set' }],
  });
});

test('any text in a doc string stays data', () => {
  const data = fc.array(
    fc.string({
      unit: fc.oneof(
        fc.constantFrom('\\', "'", '"', '\n', '`', '\uFEFF'),
        fc.string({ unit: 'binary', maxLength: 1 }),
      ),
    }),
  );
  fc.assert(
    fc.property(
      data,
      (rows) => void expect(new Function(`return ${expressionOf(rows).source}`)()).toEqual(rows),
    ),
    { seed: 1 },
  );
});
