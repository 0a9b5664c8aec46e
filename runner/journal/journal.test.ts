import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { tempFolder } from '../testing/folders';
import { parseJournal } from './entries';
import { Journal } from './journal';
import { statisticsOf } from './statistics';

const files = (source: string, test = 'test\n') =>
  new Map([
    ['src/a.ts', Buffer.from(source)],
    ['test/a.test.ts', Buffer.from(test)],
  ]);
const red = { step: 'board', light: 'red' } as const;

test('a run keeps its files byte for byte, each content once, and the size of its change', () => {
  const dir = tempFolder();
  const journal = new Journal(dir);
  journal.addRun(files('one\r\n'), red);
  const run = journal.addRun(files('one\r\ntwo\r\n'), red);
  journal.addDetail(run, { mistake: 'slip' });
  expect(journal.read().entries[1]).toEqual({ ...run, mistake: 'slip' });
  expect(run.change).toEqual({ source: 1, tests: 0 });
  expect(journal.store.files(run.snapshot)).toEqual(files('one\r\ntwo\r\n'));
  expect(readdirSync(join(dir, '.kata/contents'))).toHaveLength(3 + 2);
});

test('a line that was cut short costs only itself', () => {
  const journal = new Journal(tempFolder());
  journal.addRun(files('one'), red);
  appendFileSync(journal.file, '{"format":1,"kind":"ru');
  journal.addRun(files('two'), red);
  expect(journal.read()).toMatchObject({ entries: [red, red], damaged: 1 });
});

test('damaged content is never handed out, and is mended when it is seen again', () => {
  const dir = tempFolder();
  const { store } = new Journal(dir);
  const id = store.save(files('one'));
  for (const name of readdirSync(join(dir, '.kata/contents')).filter((name) => name !== id))
    writeFileSync(join(dir, '.kata/contents', name), '');
  expect(store.files(id)).toBeUndefined();
  expect(store.files(store.save(files('one')))).toEqual(files('one'));
});

test.each(['../a.ts', '/a.ts', 'C:/a.ts', 'src\\..\\..\\a.ts', '.kata/state.json'])(
  'a snapshot that names %s is refused',
  (path) => {
    const { store } = new Journal(tempFolder());
    expect(store.files(store.save(new Map([[path, Buffer.from('')]])))).toBeUndefined();
  },
);

test('a newer journal is refused and left alone', () => {
  const journal = new Journal(tempFolder({ '.kata/journal.jsonl': '{"format":2}\n' }));
  expect(() => journal.addRun(files('one'), red)).toThrow(/newer/);
  expect(readFileSync(journal.file, 'utf8')).toBe('{"format":2}\n');
});

test('no damage makes the reader or the statistics throw, or costs a line that is whole', () => {
  const line = JSON.stringify(new Journal(tempFolder()).addRun(files('one'), red));
  const field = fc.constantFrom(...Object.keys(JSON.parse(line)));
  const damaged = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.json(),
    fc.nat(line.length).map((length) => line.slice(0, length)),
    fc
      .tuple(field, fc.jsonValue())
      .map(([key, value]) => JSON.stringify({ ...JSON.parse(line), [key]: value })),
  );
  fc.assert(
    fc.property(fc.array(damaged), (lines) => {
      const { entries } = parseJournal([`\uFEFF${line}`, ...lines, line].join('\r\n'));
      expect(statisticsOf(entries).lights.red).toBeGreaterThanOrEqual(2);
    }),
    { seed: 1 },
  );
});
