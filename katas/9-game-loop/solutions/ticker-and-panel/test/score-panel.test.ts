import { MemoryHighScores } from '../high-scores';
import { ScorePanel } from '../score-panel';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const never = () => new Promise(() => undefined);

test('a saved score is shown', async () => {
  const panel = new ScorePanel(new MemoryHighScores(), jest.fn());
  await panel.save(40);
  expect(panel.shown).toEqual([40]);
});

test('a failure is shown, and not thrown', async () => {
  const panel = new ScorePanel({ add: () => Promise.reject(new Error('down')) }, jest.fn());
  await panel.save(40);
  expect(panel.shown).toBe('unavailable');
});

test('a store gets three seconds to save', async () => {
  const panel = new ScorePanel({ add: never }, jest.fn());
  void panel.save(40);
  await jest.advanceTimersByTimeAsync(2999);
  expect(panel.shown).toBe('loading');
  await jest.advanceTimersByTimeAsync(1);
  expect(panel.shown).toBe('unavailable');
});
