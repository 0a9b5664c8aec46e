import { Board } from '../board';
import { Game } from '../game';

/** Written before a picture in backticks, it gives the picture's rows. */
const rows = ([picture]) => picture.trim().split(/\s+/);

const [I, T, O] = [0, 0.8, 0.9];

/** A game that deals from these numbers, and then only I pieces. */
const gameOn = (board, ...numbers) => new Game(board, () => numbers.shift() ?? I);
const times = (count, command) => Array(count).fill(command);

function after(game, ...commands) {
  commands.forEach((command) => game.send(command));
  return game.asText().split('\n');
}

describe('a game', () => {
  it('steers the falling piece', () => {
    const game = gameOn(Board.empty(5, 4), T);
    expect(after(game, 'rotate', 'tick', 'right')).toEqual(rows`
      #-----#
      #--o--#
      #--oo-#
      #--o--#
      #######`);
    expect(after(game, 'left', 'rotate-back')).toEqual(rows`
      #-----#
      #-ooo-#
      #--o--#
      #-----#
      #######`);
  });

  it('ignores a move that is blocked, and keeps the piece falling', () => {
    const game = gameOn(Board.empty(5, 4), T);
    const cornered = after(game, 'left', 'tick', 'tick');
    expect(cornered).toEqual(rows`
      #-----#
      #-----#
      #ooo--#
      #-o---#
      #######`);
    expect(after(game, 'left', 'rotate')).toEqual(cornered);
  });

  it('locks a piece on the tick after it has landed, and brings the one it announced', () => {
    const game = gameOn(Board.empty(5, 4), T, O);
    expect(game.next).toBe('O');
    expect(after(game, ...times(3, 'tick'))).toEqual(rows`
      #-oo--#
      #-oo--#
      #-xxx-#
      #--x--#
      #######`);
    expect(game.next).toBe('I');
  });

  it('drops a piece onto a roof, not through it', () => {
    const board = Board.fromText(rows`
      #-----#
      #-----#
      #-x---#
      #-----#
      #######`);
    expect(after(gameOn(board), 'drop')).toEqual(rows`
      #-oooo#
      #-xxxx#
      #-x---#
      #-----#
      #######`);
  });

  it('scores each clear at the level before it', () => {
    const game = gameOn(Board.empty(4, 4), ...times(9, I), O, O);
    after(game, ...times(10, 'drop'), 'right', 'right', 'drop');
    expect([game.lines, game.level, game.score]).toEqual([11, 2, 9 * 40 + 100]);
    after(game, 'drop');
    expect(game.score).toBe(9 * 40 + 100 + 2 * 40);
  });

  it('stands still once a piece has found no room', () => {
    const game = gameOn(Board.empty(5, 4), O, O);
    after(game, 'drop', 'drop');
    expect(game.isOver).toBe(true);
    expect(after(game, 'drop', 'tick')).toEqual(rows`
      #-xx--#
      #-xx--#
      #-xx--#
      #-xx--#
      #######`);
  });
});
