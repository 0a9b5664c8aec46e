import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FileHighScores, MemoryHighScores } from '../high-scores';

let folder;
const path = () => join(folder, 'scores.json');

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'scores-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

describe.each([
  ['the fake', () => new MemoryHighScores()],
  ['the file store', () => new FileHighScores(path())],
])('the contract, on %s', (_, newStore) => {
  test('a new store has no scores', async () => {
    expect(await newStore().top()).toEqual([]);
  });

  test('the three highest come, the highest first', async () => {
    const store = newStore();
    for (const score of [40, 1200, 0, 300, 300]) await store.add(score);
    expect(await store.top()).toEqual([1200, 300, 300]);
  });

  test('scores that are added at the same time are all kept', async () => {
    const store = newStore();
    await Promise.all([store.add(40), store.add(100)]);
    expect(await store.top()).toEqual([100, 40]);
  });

  test("the list is the caller's to change", async () => {
    const store = newStore();
    await store.add(40);
    (await store.top()).pop();
    expect(await store.top()).toEqual([40]);
  });
});

describe('the file store', () => {
  test('shares its scores with another on the same file', async () => {
    await new FileHighScores(path()).add(40);
    expect(await new FileHighScores(path()).top()).toEqual([40]);
  });

  test.each(['[40,', '{}', '["40"]'])('refuses a file of %s, and leaves it alone', async (text) => {
    writeFileSync(path(), text);
    await expect(new FileHighScores(path()).add(100)).rejects.toThrow();
    expect(readFileSync(path(), 'utf8')).toBe(text);
  });

  test('works again when the file is repaired', async () => {
    const store = new FileHighScores(path());
    writeFileSync(path(), '[40,');
    await expect(store.add(100)).rejects.toThrow();
    writeFileSync(path(), '[40]');
    await store.add(100);
    expect(await store.top()).toEqual([100, 40]);
  });
});
