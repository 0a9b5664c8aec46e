import fc from 'fast-check';
import { chooseMove } from '../bot';
import { bestMove, measure, scoreMove } from '../evaluation';
import { landings, type Landing } from '../landings';
import { boardOf, drawn, letters, rowsOfWidth } from './boards';
import { plainLandings, plainMeasures } from './oracle';

/** Bits go wrong at the ends of a number, so the widest boards are tried too. */
const anyRows = fc.constantFrom(4, 5, 6, 31, 32).chain(rowsOfWidth);
const sorted = (found: Landing[]) => found.map(({ rotation, x, y }) => [rotation, x, y]).sort();

test('the landings are those that a plain search finds', () => {
  const property = fc.property(anyRows, letters, (rows, letter) => {
    const board = boardOf(...rows);
    expect(sorted(landings(board, letter))).toEqual(sorted(plainLandings(board, letter)));
  });
  fc.assert(property, { seed: 1 });
});

test('the measures are those that are counted cell by cell', () => {
  const property = fc.property(anyRows, (rows) => {
    expect(measure(boardOf(...rows))).toMatchObject({ ...plainMeasures(boardOf(...rows)) });
  });
  fc.assert(property, { seed: 1 });
});

test.each([4, 32])('two lines are cleared on a board %i wide', (width) => {
  const rows = ['-'.repeat(width), '--'.padStart(width, 'x')];
  const board = boardOf(rows[0], rows[0], rows[1], rows[1]);
  const emptyBoard = -(8 + width);
  expect(scoreMove(board, 'O', { rotation: 0, x: width - 2, y: 2 })).toBe(emptyBoard - 1 + 2 * 4);
});

test('the best move fills the gap, and leaves the board as it was', () => {
  const board = drawn`
    #----#
    #----#
    #xx--#
    #xx--#
    ######`;
  expect(bestMove(board, 'O')).toMatchObject({ rotation: 0, x: 2, y: 2 });
  expect(board.isFilled({ x: 0, y: 3 })).toBe(true);
});

test('the bot chooses a landing, even when the next piece is lost', () => {
  const board = drawn`
    #----#
    #----#
    #x-x-#
    #x-x-#
    ######`;
  expect(landings(board, 'O')).toContainEqual(chooseMove(board, 'O', 'I'));
});
