import fc from 'fast-check';
import { chooseMove } from '../bot';
import { bestMove, measure, scoreBoard, scoreMove } from '../evaluation';
import { landings } from '../landings';
import { boardOf, drawn, letters, rowsOfWidth } from './boards';

test('an empty board has only the transitions at its walls and its floor', () => {
  const board = drawn`
    #-----#
    #-----#
    #-----#
    #-----#
    #######`;
  const measures = measure(board);
  expect(measures).toMatchObject({ holes: 0, rowTransitions: 8, columnTransitions: 5, wells: 0 });
});

test('every empty cell under a roof is a hole', () => {
  const board = drawn`
    #----#
    #-x--#
    #----#
    #----#
    ######`;
  expect(measure(board).holes).toBe(2);
});

test('each cell of a well counts one more than the cell above it', () => {
  const board = drawn`
    #----#
    #x-xx#
    #x-xx#
    #x-xx#
    ######`;
  expect(measure(board).wells).toBe(1 + 2 + 3);
});

test('a hole costs four times as much as a transition', () => {
  const board = drawn`
    #----#
    #----#
    #x---#
    #----#
    ######`;
  expect(scoreBoard(board)).toBe(-(4 + 8 + 6));
});

test('a move is scored after its lines are gone, and gains its lines times its dots in them', () => {
  const board = drawn`
    #----#
    #----#
    #--xx#
    #-xxx#
    ######`;
  const after = drawn`
    #----#
    #----#
    #----#
    #x---#
    ######`;
  expect(scoreMove(board, 'T', { rotation: 1, x: 0, y: 1 })).toBe(scoreBoard(after) - 1.5 + 2 * 3);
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
  const board = drawn`
    #----#
    #----#
    #xx--#
    #xx--#
    ######`;
  const before = board.asText();
  bestMove(board, 'O');
  expect(board.asText()).toBe(before);
});

test('the bot chooses one of the landings', () => {
  const board = drawn`
    #----#
    #----#
    #x---#
    #xx-x#
    ######`;
  expect(landings(board, 'S')).toContainEqual(chooseMove(board, 'S', 'I'));
});
