import { Board } from '../board';
import { Game } from '../game';

/** Written before a picture in backticks, it gives the picture's rows. */
const rows = ([picture]) => picture.trim().split(/\s+/);

/** A game that deals these pieces. The last comes again and again. */
function gameOf(pieces, board = Board.empty(5, 4)) {
  const numbers = [...pieces].map((letter) => ('IZSJLTO'.indexOf(letter) + 0.5) / 7);
  return new Game(board, () => (numbers.length > 1 ? numbers.shift() : numbers[0]));
}

function play(game, commands) {
  for (const command of commands.trim().split(/\s+/)) game.send(command);
}

/** Sends each command of the film's top row, and expects the picture beneath it. */
function expectFilm(game, film) {
  const [commands, ...lines] = film
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/));
  commands.forEach((command, frame) => {
    if (command !== 'start') game.send(command);
    expect(game.asText()).toBe(lines.map((line) => line[frame]).join('\n'));
  });
}

describe('the falling piece', () => {
  it('moves left as far as the wall', () => {
    const film = `
      start     left      left
      #-ooo-#   #ooo--#   #ooo--#
      #--o--#   #-o---#   #-o---#
      #-----#   #-----#   #-----#
      #-----#   #-----#   #-----#
      #######   #######   #######`;
    expectFilm(gameOf('TO'), film);
  });

  it('moves right as far as the wall', () => {
    const film = `
      start     right     right
      #-ooo-#   #--ooo#   #--ooo#
      #--o--#   #---o-#   #---o-#
      #-----#   #-----#   #-----#
      #-----#   #-----#   #-----#
      #######   #######   #######`;
    expectFilm(gameOf('TO'), film);
  });

  it('turns anticlockwise, and back', () => {
    const film = `
      start     rotate    rotate-back
      #-ooo-#   #-o---#   #-ooo-#
      #--o--#   #-oo--#   #--o--#
      #-----#   #-o---#   #-----#
      #-----#   #-----#   #-----#
      #######   #######   #######`;
    expectFilm(gameOf('TO'), film);
  });

  it('does not turn into the floor', () => {
    const film = `
      start     tick      tick      rotate
      #-ooo-#   #-----#   #-----#   #-----#
      #--o--#   #-ooo-#   #-----#   #-----#
      #-----#   #--o--#   #-ooo-#   #-ooo-#
      #-----#   #-----#   #--o--#   #--o--#
      #######   #######   #######   #######`;
    expectFilm(gameOf('TO'), film);
  });

  it('can slide when it has landed, and locks on the tick that cannot move it', () => {
    const film = `
      start     tick      tick      left      tick
      #-ooo-#   #-----#   #-----#   #-----#   #-oo--#
      #--o--#   #-ooo-#   #-----#   #-----#   #-oo--#
      #-----#   #--o--#   #-ooo-#   #ooo--#   #xxx--#
      #-----#   #-----#   #--o--#   #-o---#   #-x---#
      #######   #######   #######   #######   #######`;
    expectFilm(gameOf('TO'), film);
  });

  it('locks at once when dropped', () => {
    const film = `
      start     drop
      #-ooo-#   #-oo--#
      #--o--#   #-oo--#
      #-----#   #-xxx-#
      #-----#   #--x--#
      #######   #######`;
    expectFilm(gameOf('TO'), film);
  });

  it('drops onto the first obstacle', () => {
    const film = `
      start     drop
      #-oooo#   #-oooo#
      #-----#   #-xxxx#
      #--x--#   #--x--#
      #-----#   #-----#
      #######   #######`;
    const board = Board.fromText(rows`
      #-----#
      #-----#
      #--x--#
      #-----#
      #######`);
    expectFilm(gameOf('I', board), film);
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
    const film = `
      start     drop
      #-oooo#   #-oo--#
      #-----#   #-oo--#
      #-----#   #-----#
      #-----#   #-xxxx#
      #######   #######`;
    const game = gameOf('IOT');
    expect(game.next).toBe('O');
    expectFilm(game, film);
    expect(game.next).toBe('T');
  });
});

describe('clearing lines', () => {
  it('removes every line that the piece completes', () => {
    const film = `
      start     drop
      #-ooo-#   #-oooo#
      #--o--#   #-----#
      #-----#   #-----#
      #xx-xx#   #-xxx-#
      #######   #######`;
    const board = Board.fromText(rows`
      #-----#
      #-----#
      #-----#
      #xx-xx#
      #######`);
    expectFilm(gameOf('TI', board), film);
  });

  it.each([
    [1, 40, ['#-xxx#', '#-x--#', '#-x--#', '#-x--#']],
    [2, 100, ['#-xxx#', '#-x--#', '#-xxx#', '#-x--#']],
    [3, 300, ['#-xxx#', '#-xxx#', '#-xxx#', '#-x--#']],
    [4, 1200, ['#-xxx#', '#-xxx#', '#-xxx#', '#-xxx#']],
  ])('%i at once gives %i points', (lines, score, well) => {
    const game = gameOf('I', Board.fromText(['#----#', ...well, '######']));
    play(game, 'rotate drop');
    expect(game).toMatchObject({ lines, score });
  });

  it('raises the level after ten, and only then the points', () => {
    const game = gameOf('I', Board.empty(4, 4));
    play(game, 'drop '.repeat(9));
    expect([game.level, game.score]).toEqual([1, 360]);
    play(game, 'drop');
    expect([game.level, game.score]).toEqual([2, 400]);
    play(game, 'drop');
    expect([game.level, game.score]).toEqual([2, 480]);
  });

  it('raises the level when a clear jumps over ten', () => {
    const game = gameOf('IIIIIIIIIO', Board.empty(4, 4));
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
    const film = `
      tick      drop
      #-xx--#   #-xx--#
      #-xx--#   #-xx--#
      #-xx--#   #-xx--#
      #-xx--#   #-xx--#
      #######   #######`;
    expectFilm(game, film);
  });
});

it('refuses an unknown command', () => {
  expect(() => play(gameOf('T'), 'jump')).toThrow();
});
