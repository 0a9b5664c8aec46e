import fc from 'fast-check';
import { chooseMove } from '../bot';
import { bestMove, measure, scoreBoard, scoreMove } from '../evaluation';
import { landings } from '../landings';
import { boardOf, letters, rowsOfWidth } from './boards';

test('an empty board has only the transitions at its walls and its floor', () => {
  const measures = measure(boardOf('-----', '-----', '-----', '-----'));
  expect(measures).toMatchObject({ holes: 0, rowTransitions: 8, columnTransitions: 5, wells: 0 });
});

test('every empty cell under a roof is a hole', () => {
  expect(measure(boardOf('----', '-x--', '----', '----')).holes).toBe(2);
});

test('each cell of a well counts one more than the cell above it', () => {
  expect(measure(boardOf('----', 'x-xx', 'x-xx', 'x-xx')).wells).toBe(1 + 2 + 3);
});

test('a hole costs four times as much as a transition', () => {
  expect(scoreBoard(boardOf('----', '----', 'x---', '----'))).toBe(-(4 + 8 + 6));
});

test('a move is scored after its lines are gone, and gains its lines times its dots in them', () => {
  const board = boardOf('----', '----', '--xx', '-xxx');
  const boardAfter = scoreBoard(boardOf('----', '----', '----', 'x---'));
  expect(scoreMove(board, 'T', { rotation: 1, x: 0, y: 1 })).toBe(boardAfter - 1.5 + 2 * 3);
});

test('a board and its mirror image have the same score', () => {
  const property = fc.property(rowsOfWidth(6), (rows) => {
    const mirrored = rows.map((row) => [...row].reverse().join(''));
    expect(scoreBoard(boardOf(...mirrored))).toBe(scoreBoard(boardOf(...rows)));
  });
  fc.assert(property, { seed: 1 });
});

test('no landing scores higher than the best move', () => {
  const property = fc.property(rowsOfWidth(5), letters, (rows, letter) => {
    const board = boardOf(...rows);
    const scores = landings(board, letter).map((landing) => scoreMove(board, letter, landing));
    const best = bestMove(board, letter);
    expect(best ? scoreMove(board, letter, best) : -Infinity).toBe(Math.max(...scores));
  });
  fc.assert(property, { seed: 1 });
});

test('looking for the best move leaves the board as it was', () => {
  const board = boardOf('----', '----', 'xx--', 'xx--');
  bestMove(board, 'O');
  expect(board.asText()).toBe(boardOf('----', '----', 'xx--', 'xx--').asText());
});

test('the bot chooses one of the landings', () => {
  const board = boardOf('----', '----', 'x---', 'xx-x');
  expect(landings(board, 'S')).toContainEqual(chooseMove(board, 'S', 'I'));
});
