import type { Edit, Mistake } from 'tetris-katas/kit';

const inBlock = (find: string, replace: string): Edit => ({ file: 'block.ts', find, replace });
const inTetromino = (find: string, replace: string): Edit => ({
  file: 'tetromino.ts',
  find,
  replace,
});

const NEXT = '(this.orientation + 1) % ORIENTATION_COUNT';
const MOVED = 'this.position.plus(step)';

const pick = (block: string): Edit =>
  inBlock('PLAYABLE[Math.floor(random() * PLAYABLE.length)]', block);
const move = (body: string): Edit => inTetromino(`return this.copy({ position: ${MOVED} });`, body);
const rotate = (body: string): Edit =>
  inTetromino(`return this.copy({ orientation: ${NEXT} });`, body);
const moveWithin = (x: string): Edit =>
  move(`const { x, y } = ${MOVED}; return this.copy({ position: new Point(${x}, y) });`);

const amongEight = pick("([...PLAYABLE, 'EMPTY'] as const)[Math.floor(random() * 8)]");
const acceptEmpty = inTetromino("block === 'EMPTY'", 'false');
const orOrientation = inTetromino('changes.orientation ??', 'changes.orientation ||');
const lookUp = 'blockPositions(this.block)[this.orientation]';
const beforeClass = (declaration: string): Edit =>
  inTetromino('export class Tetromino', `${declaration}\nexport class Tetromino`);

export const mistakes: Mistake[] = [
  {
    id: 'orientation-never-wraps',
    name: 'the orientation goes on from 3 to 4',
    explanation:
      'The orientation grows without coming round. `%` binds more tightly than `+`, so `orientation + 1 % 4` only adds 1.',
    hint: 'Work out the fourth rotation by hand, one operator at a time.',
    edits: [inTetromino(NEXT, 'this.orientation + 1 % ORIENTATION_COUNT')],
    variants: [
      [
        inTetromino(NEXT, 'this.orientation + 1'),
        inTetromino(lookUp, 'blockPositions(this.block)[this.orientation % 4]'),
      ],
    ],
  },
  {
    id: 'next-block-can-be-empty',
    name: 'nextBlock can give EMPTY',
    explanation: 'The choice is made among all eight names of Block, and only seven can be played.',
    hint: 'What does the highest roll give?',
    edits: [amongEight, acceptEmpty],
    variants: [
      [amongEight],
      [pick("([...PLAYABLE, 'EMPTY'] as const)[Math.round(random() * 7)]"), acceptEmpty],
    ],
  },
  {
    id: 'uneven-block-shares',
    name: 'the blocks do not get equal shares of the rolls',
    explanation:
      'Rounding to the nearest gives the first and last block half a share. Scaling by the last index leaves the last block out.',
    hint: 'Which rolls give T in your code, and which give J? Each should have a seventh.',
    edits: [pick('PLAYABLE[Math.round(random() * 6)]')],
    variants: [
      [pick('PLAYABLE[Math.floor(random() * 6)]')],
      [pick('PLAYABLE[Math.round(random() * 7) % 7]')],
    ],
  },
  {
    id: 'given-random-ignored',
    name: 'nextBlock ignores the source of randomness that it is given',
    explanation: 'Math.random is called whatever was passed in, so a test cannot choose the block.',
    hint: 'Where does the number come from when a caller passes `() => 0`?',
    edits: [pick('PLAYABLE[Math.floor(Math.random() * 7)]')],
  },
  {
    id: 'default-block-drawn-once',
    name: 'every random tetromino has the same block',
    explanation: 'The default block is drawn when the module loads, and then used for all.',
    hint: 'How often does nextBlock run when you make two tetrominoes?',
    edits: [
      beforeClass('const FIRST = nextBlock();'),
      inTetromino('Block = nextBlock()', 'Block = FIRST'),
    ],
  },
  {
    id: 'move-changes-original',
    name: 'a move changes the original tetromino',
    explanation:
      'The result looks right, but the original has moved with it: they are one object, or share a point that was changed.',
    hint: 'After a move, look at the tetromino that you started from.',
    edits: [move(`return Object.assign(this, { position: ${MOVED} });`)],
    variants: [
      [move(`Object.assign(this, { position: ${MOVED} }); return this.copy();`)],
      [move(`Object.assign(this.position, ${MOVED}); return this.copy();`)],
    ],
  },
  {
    id: 'rotation-changes-original',
    name: 'a rotation changes the original tetromino',
    explanation: 'It turns itself, as a Piece does. A tetromino only ever gives a turned copy.',
    hint: 'After a rotation, look at the tetromino that you started from.',
    edits: [rotate(`return Object.assign(this, { orientation: ${NEXT} });`)],
    variants: [[rotate(`Object.assign(this, { orientation: ${NEXT} }); return this.copy();`)]],
  },
  {
    id: 'copy-ignores-orientation-zero',
    name: 'a change to orientation 0 is taken for no change',
    explanation: '0 is falsy, so `||` and a bare `if` treat it like a value that was left out.',
    hint: 'How does copy tell "not given" from "given as 0"?',
    edits: [orOrientation],
    variants: [
      [orOrientation, rotate(`return new Tetromino(this.block, this.position, ${NEXT});`)],
    ],
  },
  {
    id: 'move-resets-orientation',
    name: 'a move puts the orientation back to 0',
    explanation: 'The new tetromino is not told the orientation, so it takes the default.',
    hint: 'Rotate first, then move. Which of the three properties reach the new tetromino?',
    edits: [move(`return new Tetromino(this.block, ${MOVED});`)],
    variants: [[inTetromino('changes.orientation ?? this.orientation', 'changes.orientation')]],
  },
  {
    id: 'move-stops-at-wall',
    name: 'a move stops at a wall that a tetromino should not know',
    explanation: 'A tetromino has no board. Whoever asked for the move decides whether it fits.',
    hint: 'What is one to the left of x = 0?',
    edits: [moveWithin('step.x < 0 ? Math.max(0, x) : x')],
    variants: [
      [moveWithin('Math.max(0, x)')],
      [moveWithin('Math.min(9, Math.max(0, x))')],
      [moveWithin('step.x < 0 ? Math.max(0, x) : step.x > 0 ? Math.min(9, x) : x')],
      [moveWithin('step.x < 0 && x < 0 ? this.position.x : x')],
    ],
  },
  {
    id: 'block-positions-ignore-orientation',
    name: 'the block positions are those of orientation 0, however it is turned',
    explanation: 'The orientation counts up, but the offsets are always taken from the first row.',
    hint: 'Which of the four lists does getBlockPositions read?',
    edits: [inTetromino(lookUp, 'blockPositions(this.block)[0]')],
  },
  {
    id: 'position-added-into-table',
    name: 'asking for the block positions changes the table of offsets',
    explanation:
      'The position is added to the shared offsets themselves, so each answer starts from the last.',
    hint: 'Ask the same tetromino twice. Whose points are you adding to?',
    edits: [
      inBlock(
        'export function blockPositions(block: Block): readonly (readonly Point[])[] {',
        `const table: Partial<Record<Block, Point[][]>> = {};
        export function blockPositions(block: Block): readonly (readonly Point[])[] {`,
      ),
      inBlock('return ORIENTATIONS.map(', 'return table[block] ??= ORIENTATIONS.map('),
      inTetromino(
        'offset.plus(this.position)',
        'Object.assign(offset, offset.plus(this.position))',
      ),
    ],
  },
];
