import { Board } from '../board';
import { Game } from '../game';

/** Written before a picture in backticks, it gives the picture's rows. */
const rows = ([picture]) => picture.trim().split(/\s+/);

/** A game that deals these pieces. The last comes again and again. */
function gameOf(pieces, board = Board.empty(5, 4), options = undefined) {
  const numbers = [...pieces].map((letter) => ('IZSJLTO'.indexOf(letter) + 0.5) / 7);
  return new Game(board, () => (numbers.length > 1 ? numbers.shift() : numbers[0]), options);
}

function after(game, commands) {
  for (const command of commands.split(' ')) game.send(command);
  return game.asText().split('\n');
}

describe('holding', () => {
  it('begins with nothing held', () => {
    expect(gameOf('T').held).toBeNull();
  });

  it('brings the next piece the first time', () => {
    const game = gameOf('TOI');
    expect(after(game, 'tick hold')).toEqual(rows`
      #-oo--#
      #-oo--#
      #-----#
      #-----#
      #######`);
    expect([game.held, game.next]).toEqual(['T', 'I']);
  });

  it('brings the held piece back unturned, at the start', () => {
    expect(after(gameOf('TOI'), 'rotate hold drop left hold')).toEqual(rows`
      #-ooo-#
      #--o--#
      #-xx--#
      #-xx--#
      #######`);
  });

  it('deals nothing on a swap', () => {
    const game = gameOf('TOISZ');
    after(game, 'hold drop hold');
    expect([game.held, game.next]).toEqual(['I', 'S']);
  });

  it('is allowed again only when a piece has locked', () => {
    const game = gameOf('TOI');
    after(game, 'hold tick tick hold');
    expect(game.held).toBe('T');
    after(game, 'tick hold');
    expect(game.held).toBe('I');
  });

  it('ends the game when the piece that comes in has no room', () => {
    const picture = rows`
      #----x#
      #-----#
      #-----#
      #-----#
      #######`;
    const game = gameOf('TI', Board.fromText(picture));
    expect(after(game, 'hold')).toEqual(picture);
    expect([game.isOver, game.held]).toEqual([true, 'T']);
  });

  it('does nothing once the game is over', () => {
    const game = gameOf('IOOT');
    after(game, 'hold drop drop hold');
    expect([game.isOver, game.held]).toEqual([true, 'I']);
  });
});

describe('wall kicks', () => {
  const KICKS = { wallKicks: true };
  const AIR = '#--------#';
  const boardOn = (ground) => Board.fromText([AIR, AIR, ground, AIR, '##########']);

  it.each([
    ['stays in place if it can', '#--------#', '#---o----#'],
    ['goes left before right', '#---x----#', '#--ox----#'],
    ['goes right before further left', '#--xx----#', '#--xxo---#'],
    ['goes two left before three', '#--xxx---#', '#-oxxx---#'],
    ['goes three left at last', '#-xxxx---#', '#oxxxx---#'],
  ])('the foot of a turning T %s', (_, ground, expected) => {
    expect(after(gameOf('T', boardOn(ground), KICKS), 'rotate')[2]).toBe(expected);
  });

  it('lift a piece off the floor', () => {
    expect(after(gameOf('T', Board.empty(5, 4), KICKS), 'tick tick rotate')).toEqual(rows`
      #-----#
      #-o---#
      #-oo--#
      #-o---#
      #######`);
  });

  it('change nothing when no place is free', () => {
    expect(after(gameOf('T', boardOn('#xxxxx---#'), KICKS), 'rotate')).toEqual(rows`
      #---ooo--#
      #----o---#
      #xxxxx---#
      #--------#
      ##########`);
  });

  it.each([undefined, {}, { wallKicks: false }])('are off with the options %p', (options) => {
    expect(after(gameOf('T', boardOn('#---x----#'), options), 'rotate')[0]).toBe('#---ooo--#');
  });
});
