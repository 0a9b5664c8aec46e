import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FileHighScores, MemoryHighScores } from '../high-scores';

test('the fake and the file store give the same answers', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'scores-'));
  const stores = [new MemoryHighScores(), new FileHighScores(join(folder, 'scores.json'))];
  for (const store of stores) {
    expect(await store.top()).toEqual([]);
    await Promise.all([100, 40, 1200, 100].map((score) => store.add(score)));
    expect(await store.top()).toEqual([1200, 100, 100]);
  }
  await rm(folder, { recursive: true });
});
