import { nextBlock } from '../block';
import { Point } from '../point';
import { Tetromino } from '../tetromino';

const state = ({ block, position, orientation }) =>
  `${block} at ${position.x},${position.y} turned ${orientation}`;
const cells = (tetromino) => tetromino.getBlockPositions().map(({ x, y }) => `${x},${y}`);

afterEach(() => jest.restoreAllMocks());

test('each step of a journey makes a new tetromino, and the earlier ones stay', () => {
  const start = new Tetromino('J');
  const turned = start.withRotation();
  const left = turned.withMoveLeft();
  const down = left.withMoveDown();
  const right = down.withMoveRight();

  expect([start, turned, left, down, right].map(state)).toEqual([
    'J at 5,1 turned 0',
    'J at 5,1 turned 1',
    'J at 4,1 turned 1',
    'J at 4,2 turned 1',
    'J at 5,2 turned 1',
  ]);
});

test('four rotations lead back to the start', () => {
  const start = new Tetromino('T');
  expect(start.withRotation().withRotation().withRotation().withRotation()).toEqual(start);
});

test('it may leave any board', () => {
  expect(state(new Tetromino('O', new Point(0, 99)).withMoveLeft())).toBe('O at -1,99 turned 0');
});

test('a copy differs only where it is told to', () => {
  const original = new Tetromino('S', new Point(2, 3), 1);
  expect(state(original.copy())).toBe('S at 2,3 turned 1');
  expect(state(original.copy({ block: 'Z', orientation: 0 }))).toBe('Z at 2,3 turned 0');
  expect(state(original.copy({ position: new Point(0, 0) }))).toBe('S at 0,0 turned 1');
});

test('it covers the cells of its orientation, wherever it is', () => {
  const upright = new Tetromino('I').withRotation();
  expect(cells(upright)).toEqual(['5,1', '5,0', '5,2', '5,3']);
  expect(cells(upright.withMoveLeft())).toEqual(['4,1', '4,0', '4,2', '4,3']);
});

test('a roll picks the block', () => {
  expect([0.14, 0.15, 0.99].map((roll) => nextBlock(() => roll))).toEqual(['T', 'S', 'J']);
});

test('without a block, each tetromino rolls for its own', () => {
  jest.spyOn(Math, 'random').mockReturnValueOnce(0.3).mockReturnValueOnce(0.6);
  expect(new Tetromino().block).toBe('Z');
  expect(new Tetromino().block).toBe('I');
});

test('EMPTY is refused, in a copy too', () => {
  expect(() => new Tetromino('EMPTY')).toThrow('EMPTY');
  expect(() => new Tetromino('T').copy({ block: 'EMPTY' })).toThrow('EMPTY');
});
