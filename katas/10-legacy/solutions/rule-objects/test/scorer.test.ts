import { Scorer } from '../scorer';

/**
 * The report of a game. A digit is a piece that clears so many lines. After it, `s` spins the piece,
 * `d` drops it and `a` empties the board. `+N` is a pause of N milliseconds.
 */
function reportOf(game: string, settings = { startLevel: 2, dropPoints: true }) {
  let time = 0;
  const scorer = new Scorer({ now: () => time, settings });
  for (const move of game.split(' ')) {
    if (move.startsWith('+')) time += Number(move);
    else lock(scorer, move);
  }
  return scorer.report().split('\n');
}

function lock(scorer: Scorer, move: string) {
  const rows = [move.includes('a') ? '--' : 'x-', ...Array<string>(parseInt(move)).fill('xx')];
  const dropped = move.includes('d') ? 21 : 0;
  scorer.lock(rows, dropped, dropped, move.includes('s'));
}

test('plain clears, up to a new level', () => {
  expect(reportOf('1 0 2 0 3 4 0 1')).toEqual([
    'Single: 200',
    'Double: 600',
    'Triple: 1000',
    'Tetris, combo 1: 1700',
    'Level 3',
    'Single: 300',
    'Score 3800, lines 11, level 3',
  ]);
});

test('Tetrises and all clears at the highest level', () => {
  expect(reportOf('4 0 4a 1a 4', { startLevel: 15, dropPoints: true })).toEqual([
    'Tetris: 12000',
    'Back-to-back Tetris, all clear: 20000',
    'Single, combo 1, all clear: 3250',
    'Tetris, combo 2: 13500',
    'Score 48750, lines 13, level 15',
  ]);
});

test('a long combo', () => {
  expect(reportOf('1 1 1 1 1 1 1 1 1 1 1 1').at(-2)).toBe('Single, combo 11: 1800');
});

test('pauses', () => {
  expect(reportOf('1 +30000 1 +30001 1')).toEqual([
    'Single: 200',
    'Single, combo 1: 300',
    'Single: 200',
    'Score 700, lines 3, level 2',
  ]);
});

test.each([
  [true, 'Score 62, lines 0, level 2'],
  [false, 'Score 0, lines 0, level 2'],
])('drops, with dropPoints %s', (dropPoints, totals) => {
  expect(reportOf('0d', { startLevel: 2, dropPoints })).toEqual([totals]);
});

test('T-spins', () => {
  expect(reportOf('1s 0s 2s 3s')).toEqual([
    'T-spin Single: 1600',
    'T-spin: 800',
    'Back-to-back T-spin Double: 3600',
    'Back-to-back T-spin Triple, combo 1: 4900',
    'Score 10900, lines 6, level 2',
  ]);
});
