import { Board } from '../board';
import { Game } from '../game';

/** A game on these rows, without their walls. The last piece comes again and again. */
function gameOf(pieces, rows = '----- ----- ----- -----') {
  const walled = rows.split(' ').map((row) => `#${row}#`);
  const numbers = [...pieces].map((letter) => ('IZSJLTO'.indexOf(letter) + 0.5) / 7);
  const random = () => (numbers.length > 1 ? numbers.shift() : numbers[0]);
  return new Game(Board.fromText([...walled, '#'.repeat(walled[0].length)]), random);
}

/** Sends the commands, and gives the picture in the same short form. */
function play(game, commands = '') {
  for (const command of commands.split(' ').filter(Boolean)) game.send(command);
  return game.asText().replaceAll('#', '').trim().replaceAll('\n', ' ');
}

const NARROW = '---- ---- ---- ----';

describe('the falling piece', () => {
  it.each([
    ['appears at the top', '', '-ooo- --o-- ----- -----'],
    ['falls a row on a tick', 'tick', '----- -ooo- --o-- -----'],
    ['moves left as far as the wall', 'left left', 'ooo-- -o--- ----- -----'],
    ['moves right as far as the wall', 'right right', '--ooo ---o- ----- -----'],
    ['turns anticlockwise', 'rotate', '-o--- -oo-- -o--- -----'],
    ['turns back', 'rotate-back', '--o-- -oo-- --o-- -----'],
    ['does not turn into the floor', 'tick tick rotate', '----- ----- -ooo- --o--'],
    ['can still slide when it has landed', 'tick tick left', '----- ----- ooo-- -o---'],
    ['locks on the tick that cannot move it', 'tick tick tick', '-oo-- -oo-- -xxx- --x--'],
    ['locks at once when dropped', 'drop', '-oo-- -oo-- -xxx- --x--'],
  ])('%s', (_, commands, picture) => {
    expect(play(gameOf('TO'), commands)).toBe(picture);
  });

  it('drops onto the first obstacle', () => {
    const game = gameOf('I', '----- ----- --x-- -----');
    expect(play(game, 'drop')).toBe('-oooo -xxxx --x-- -----');
  });
});

describe('dealing', () => {
  it.each([
    [0, 'I'],
    [0.14, 'I'],
    [0.15, 'Z'],
    [0.99, 'O'],
  ])('turns %f into %s', (number, letter) => {
    expect(new Game(Board.empty(), () => number).next).toBe(letter);
  });

  it('brings the piece that it announced', () => {
    const game = gameOf('IOT');
    expect(game.next).toBe('O');
    expect(play(game, 'drop')).toBe('-oo-- -oo-- ----- -xxxx');
    expect(game.next).toBe('T');
  });
});

describe('clearing lines', () => {
  it('removes every line that the piece completes', () => {
    const game = gameOf('TI', '----- ----- ----- xx-xx');
    expect(play(game, 'drop')).toBe('-oooo ----- ----- -xxx-');
  });

  it.each([
    [1, 40, '-xxx -x-- -x-- -x--'],
    [2, 100, '-xxx -x-- -xxx -x--'],
    [3, 300, '-xxx -xxx -xxx -x--'],
    [4, 1200, '-xxx -xxx -xxx -xxx'],
  ])('%i at once gives %i points', (lines, score, well) => {
    const game = gameOf('I', `---- ${well}`);
    play(game, 'rotate drop');
    expect(game).toMatchObject({ lines, score });
  });

  it('raises the level after ten, and only then the points', () => {
    const game = gameOf('I', NARROW);
    play(game, 'drop '.repeat(9));
    expect([game.level, game.score]).toEqual([1, 360]);
    play(game, 'drop');
    expect([game.level, game.score]).toEqual([2, 400]);
    play(game, 'drop');
    expect([game.level, game.score]).toEqual([2, 480]);
  });

  it('raises the level when a clear jumps over ten', () => {
    const game = gameOf('IIIIIIIIIO', NARROW);
    play(game, `${'drop '.repeat(10)} right right drop`);
    expect([game.lines, game.level]).toEqual([11, 2]);
  });
});

describe('the end', () => {
  it('comes when a new piece has no room, and then nothing moves', () => {
    const game = gameOf('OOI');
    play(game, 'drop');
    expect(game.isOver).toBe(false);
    play(game, 'drop');
    expect(game.isOver).toBe(true);
    expect(play(game, 'tick drop')).toBe('-xx-- -xx-- -xx-- -xx--');
  });
});

it('refuses an unknown command', () => {
  expect(() => play(gameOf('T'), 'jump')).toThrow();
});
