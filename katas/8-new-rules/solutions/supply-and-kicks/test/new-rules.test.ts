import { Board } from '../board';
import { Game } from '../game';

const [I, S, T, O] = [0, 0.3, 0.8, 0.9];

/** A game that deals from these numbers, and then only T pieces. */
const gameOn = (board, numbers, options = {}) =>
  new Game(board, () => numbers.shift() ?? T, options);

/** An empty board 4 high, but for one row. */
function boardWith(y, row) {
  const rows = Board.empty(row.length - 2, 4)
    .asText()
    .split('\n');
  return Board.fromText(rows.with(y, row));
}

/** The top three rows. */
function after(game, ...commands) {
  commands.forEach((command) => game.send(command));
  return game.asText().split('\n').slice(0, 3);
}

describe('a hold', () => {
  it('takes the next piece, once', () => {
    const game = gameOn(Board.empty(5, 4), [T, I, O]);
    expect(after(game, 'hold', 'hold')).toEqual(['#-oooo#', '#-----#', '#-----#']);
    expect([game.held, game.next]).toEqual(['T', 'O']);
  });

  it('after a lock brings the held piece back like a new one', () => {
    const game = gameOn(Board.empty(5, 4), [T, I, O, S]);
    after(game, 'rotate', 'hold', 'tick', 'tick', 'tick', 'tick', 'left');
    expect(after(game, 'hold')).toEqual(['#-ooo-#', '#--o--#', '#-----#']);
    expect([game.held, game.next]).toEqual(['O', 'S']);
  });

  it('can end the game', () => {
    const game = gameOn(boardWith(0, '#----x#'), [T, I]);
    after(game, 'hold');
    expect([game.isOver, game.held]).toEqual([true, 'T']);
  });

  it('comes too late when the game is over', () => {
    const game = gameOn(boardWith(0, '#----x#'), [I, T]);
    after(game, 'hold');
    expect([game.isOver, game.held]).toEqual([true, null]);
  });
});

describe('a turn with wall kicks', () => {
  const kicking = (board, ...numbers) => gameOn(board, numbers, { wallKicks: true });

  it.each([
    ['stays', '#-----#', ['#-o---#', '#-oo--#', '#-o---#']],
    ['goes left', '#-x---#', ['#o----#', '#oo---#', '#ox---#']],
    ['goes right', '#xx---#', ['#--o--#', '#--oo-#', '#xxo--#']],
    ['is given up', '#xxx--#', ['#-ooo-#', '#--o--#', '#xxx--#']],
  ])('%s above %s', (_, ground, picture) => {
    expect(after(kicking(boardWith(2, ground)), 'rotate')).toEqual(picture);
  });

  it('goes up from the floor', () => {
    const game = kicking(Board.empty(5, 4));
    expect(after(game, 'tick', 'tick', 'rotate')).toEqual(['#-----#', '#-o---#', '#-oo--#']);
  });

  it('goes three to the left for an I at the wall', () => {
    const game = kicking(Board.empty(5, 4), I);
    expect(after(game, 'rotate', 'right', 'right', 'right', 'rotate')[0]).toBe('#-oooo#');
  });

  it('does not go four to the left', () => {
    const board = boardWith(2, '#-xxxxx----#');
    expect(after(kicking(board), 'rotate')[0]).toBe('#----ooo---#');
  });
});

it('a game does not kick unless it is asked to', () => {
  const game = gameOn(boardWith(2, '#-x---#'), [T]);
  expect(after(game, 'rotate')).toEqual(['#-ooo-#', '#--o--#', '#-x---#']);
});
