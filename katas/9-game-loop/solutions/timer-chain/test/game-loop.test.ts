import { runGame } from '../game-loop';
import { MemoryHighScores } from '../high-scores';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const pass = (ms) => jest.advanceTimersByTimeAsync(ms);
const after = (ms, value?) => new Promise((resolve) => setTimeout(resolve, ms, value));
const down = () => Promise.reject(new Error('The store is down.'));

/** A stub that draws the commands that it was sent. A drop ends it with 40 points. */
function stubGame(level = 1) {
  const sent = [];
  return {
    level,
    score: 0,
    isOver: false,
    asText: () => sent.join(' '),
    send(command) {
      sent.push(command);
      if (command === 'drop') Object.assign(this, { score: 40, isOver: true });
    },
  };
}

function start({ game = stubGame(), store = new MemoryHighScores() } = {}) {
  const listeners = new Set();
  const listen = (listener) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
  const [draw, ended] = [jest.fn(), jest.fn()];
  void runGame(game, { keyboard: { listen }, screen: { draw }, store }).then(ended);
  const press = async (key) => {
    listeners.forEach((listener) => listener(key));
    await pass(0);
  };
  return { press, ended, listeners, frame: () => draw.mock.lastCall[0] };
}

describe('time', () => {
  test.each([
    [1, 1000],
    [2, 900],
    [11, 100],
  ])('at level %i a tick comes every %i ms', async (level, ms) => {
    const { frame } = start({ game: stubGame(level) });
    await pass(2 * ms - 1);
    expect(frame().picture).toBe('tick');
    await pass(1);
    expect(frame().picture).toBe('tick tick');
  });

  test('a new level counts from the next wait', async () => {
    const game = stubGame();
    const { frame } = start({ game });
    await pass(500);
    game.level = 2;
    await pass(500 + 900);
    expect(frame().picture).toBe('tick tick');
  });
});

describe('keys', () => {
  test('each sends its command, and others do nothing', async () => {
    const { press, frame } = start();
    for (const key of ['left', 'right', 'x', 'up', 'down', 'space']) await press(key);
    expect(frame().picture).toBe('left right rotate tick drop');
  });

  test('a key does not put the tick off', async () => {
    const { press, frame } = start();
    await pass(999);
    await press('left');
    await pass(1);
    expect(frame().picture).toBe('left tick');
  });

  test('a pause stops keys and ticks', async () => {
    const { press, frame } = start();
    await press('p');
    await press('left');
    await pass(5000);
    expect(frame()).toMatchObject({ status: 'paused', picture: '' });
  });

  test('a whole wait begins after a pause', async () => {
    const { press, frame } = start();
    await pass(500);
    await press('p');
    await press('p');
    await pass(1999);
    expect(frame()).toMatchObject({ status: 'playing', picture: 'tick' });
  });
});

describe('the store', () => {
  test('the game does not wait for it', async () => {
    const { frame } = start({ store: { top: () => after(1500, [100]) } });
    await pass(1000);
    expect(frame()).toMatchObject({ picture: 'tick', highScores: 'loading' });
    await pass(500);
    expect(frame().highScores).toEqual([100]);
  });

  test('the game goes on when it fails', async () => {
    const { frame } = start({ store: { top: down } });
    await pass(1000);
    expect(frame()).toMatchObject({ picture: 'tick', highScores: 'unavailable' });
  });

  test('it is asked again only when the score is saved', async () => {
    const fake = new MemoryHighScores();
    const add = (score) => after(500).then(() => fake.add(score));
    const { press, frame } = start({ store: { add, top: () => fake.top() } });
    await press('space');
    await pass(500);
    expect(frame()).toMatchObject({ status: 'over', highScores: [40] });
  });

  test('its late first answer is dropped', async () => {
    const top = jest.fn(async () => [100, 40]).mockReturnValueOnce(after(500, [100]));
    const { press, frame } = start({ store: { top, add: async () => undefined } });
    await press('space');
    await pass(500);
    expect(frame().highScores).toEqual([100, 40]);
  });

  test.each([
    ['fails', down],
    ['never answers', () => new Promise(() => undefined)],
  ])('the loop ends when it %s', async (_, add) => {
    const { press, frame, ended } = start({ store: { top: async () => [], add } });
    await press('space');
    await pass(3000);
    expect(frame().highScores).toBe('unavailable');
    expect(ended).toHaveBeenCalled();
  });
});

test('the end leaves no timer and no listener', async () => {
  const { press, listeners } = start();
  await press('space');
  expect([jest.getTimerCount(), listeners.size]).toEqual([0, 0]);
});
