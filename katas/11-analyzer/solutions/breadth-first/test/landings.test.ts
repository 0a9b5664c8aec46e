import fc from 'fast-check';
import { Game, type Command } from '../game';
import { landings } from '../landings';
import { Piece, type PieceLetter } from '../piece';
import { boardOf, drawn, letters, rowsOfWidth } from './boards';

/** Each landing as the cells that it covers, such as "0,2 1,2 0,3 1,3". */
function landedCells(rows: string[], letter: PieceLetter) {
  return landings(boardOf(...rows), letter).map(({ rotation, x, y }) =>
    new Piece(letter, rotation).dots
      .map((dot) => `${x + dot.x},${y + dot.y}`)
      .sort()
      .join(' '),
  );
}

/** The oracle: plays every list of commands that leads somewhere new, each in a game of its own. */
function lockedByTheGame(rows: string[], letter: PieceLetter) {
  const after = (commands: Command[]) => {
    const game = new Game(boardOf(...rows), () => (new Piece(letter).index + 0.5) / 7);
    for (const command of commands) game.send(command);
    return fallingCells(game.asText());
  };
  const ways = new Map<string[], Command[]>();
  const seen = new Set<string>();
  const tryWay = (commands: Command[]) => {
    const cells = after(commands);
    if (cells.length > 0 && !seen.has(cells.join())) ways.set(cells, commands);
    seen.add(cells.join());
  };
  const locked: string[] = [];
  tryWay([]);
  for (const [cells, way] of ways) {
    for (const command of ['left', 'right', 'rotate'] as const) tryWay([...way, command]);
    // After a lock, the falling piece is a new one in the top row.
    const hasFallen = after([...way, 'tick']).join() === cells.map(oneLower).join();
    if (hasFallen) tryWay([...way, 'tick']);
    else locked.push(cells.join(' '));
  }
  return locked;
}

function fallingCells(picture: string) {
  const inRow = (row: string, y: number) =>
    [...row.matchAll(/o/g)].map(({ index }) => `${index - 1},${y}`);
  return picture.split('\n').flatMap(inRow).sort();
}

const oneLower = (cell: string) => cell.replace(/\d+$/, (y) => `${Number(y) + 1}`);

test('a piece falls to the floor', () => {
  const board = drawn`
    #--xx#
    #--xx#
    #--xx#
    #--xx#
    ######`;
  expect(landings(board, 'O')).toEqual([{ rotation: 0, x: 0, y: 2 }]);
});

test('a piece slides under a roof', () => {
  const board = drawn`
    #--xx#
    #--xx#
    #----#
    #----#
    ######`;
  expect(landings(board, 'O')).toContainEqual({ rotation: 0, x: 2, y: 2 });
});

test('a piece that is not free where it appears has no landing', () => {
  const board = drawn`
    #--x-#
    #----#
    #----#
    #----#
    ######`;
  expect(landings(board, 'T')).toEqual([]);
});

test('the landings are the places where the game can lock the piece', () => {
  const property = fc.property(rowsOfWidth(5), letters, (rows, letter) => {
    expect(landedCells(rows, letter).sort()).toEqual(lockedByTheGame(rows, letter).sort());
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});
