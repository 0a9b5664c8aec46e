import { EventEmitter } from 'node:events';
import { Board } from '../board';
import { Game } from '../game';
import { runGame } from '../game-loop';
import { MemoryHighScores } from '../high-scores';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test('a game that nobody plays runs to its end, and its score is saved', async () => {
  const keys = new EventEmitter();
  const listen = (listener) => {
    keys.on('key', listener);
    return () => keys.off('key', listener);
  };
  const screen = { draw: jest.fn() };
  const onlyO = () => 0.9;

  const playing = runGame(new Game(Board.empty(4, 4), onlyO), {
    keyboard: { listen },
    screen,
    store: new MemoryHighScores(),
  });
  await jest.runAllTimersAsync();
  await playing;

  expect(screen.draw).toHaveBeenLastCalledWith({
    picture: `${'#xx--#\n'.repeat(4)}######`,
    score: 0,
    status: 'over',
    highScores: [0],
  });
  expect(keys.listenerCount('key')).toBe(0);
});
