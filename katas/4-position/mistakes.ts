import type { Edit, Mistake } from 'tetris-katas/kit';

const edit = (find: string, replace: string): Edit => ({ file: 'position.ts', find, replace });
const inSettings = (find: string, replace: string): Edit => ({
  file: 'game-settings.ts',
  find,
  replace,
});

const FREE_DOT = 'this.isOnBoard(dot) && !this.board.isFilled(dot)';
const SET = 'for (const dot of this.coveredDots()) this.board.set(dot);';
const CLEAR = 'for (const dot of this.coveredDots()) this.board.clear(dot);';
const START = 'this.piecePosition = settings.pieceStartPosition(board.width);';
const FIELD = 'piecePosition: Point;';

const [LEFT, RIGHT] = ['dot.x >= 0', 'dot.x < this.board.width'];
const [TOP, FLOOR] = ['dot.y >= 0', 'dot.y < this.board.height'];

/**
 * `isFree` with only these bounds. Off the board, one board answers "empty" and another throws,
 * so there is a version for each, and one for a board that throws only for a missing row.
 */
function withBounds(...bounds: string[]): Edit[][] {
  return [
    '!(this.isOnBoard(dot) && this.board.isFilled(dot))',
    '!this.board.isFilled(dot)',
    `!(!(${TOP} && ${FLOOR}) || this.isOnBoard(dot) ? this.board.isFilled(dot) : false)`,
  ].map((isEmpty) => [edit(FREE_DOT, [...bounds, isEmpty].join(' && '))]);
}

function anyOf(...ways: Edit[][][]): Pick<Mistake, 'edits' | 'variants'> {
  const [edits, ...variants] = ways.flat();
  return { edits, variants };
}

export const mistakes: Mistake[] = [
  {
    id: 'free-through-the-wall',
    name: 'a piece counts as free although it pokes through the wall',
    explanation: 'No cell is filled beyond the wall, so asking the board alone finds no obstacle.',
    hint: 'What does your board say about a cell that it does not have?',
    ...anyOf(
      withBounds(LEFT, TOP, FLOOR),
      withBounds(TOP, FLOOR),
      withBounds(FLOOR),
      withBounds(),
      withBounds(LEFT, 'dot.x <= this.board.width', TOP, FLOOR),
      withBounds(LEFT, 'dot.x <= this.board.width', TOP, 'dot.y <= this.board.height'),
      withBounds(LEFT, 'this.piecePosition.x < this.board.width', TOP, FLOOR),
    ),
  },
  {
    id: 'free-through-the-floor',
    name: 'the floor does not stop a piece',
    explanation: 'The last row is height - 1. The floor is drawn below it, and is no row.',
    hint: 'On a board 4 high, which is the largest y that a dot may have?',
    ...anyOf(
      withBounds(LEFT, RIGHT, TOP),
      withBounds(LEFT, RIGHT, TOP, 'dot.y <= this.board.height'),
    ),
  },
  {
    id: 'free-at-negative-places',
    name: 'the left wall or the top does not stop a piece',
    explanation: 'A range has two ends, and only the far ones are checked.',
    hint: 'A piece can be moved to x = -1, or to y = -1. What stops it there?',
    ...anyOf(
      withBounds(RIGHT, FLOOR),
      withBounds(LEFT, RIGHT, FLOOR),
      withBounds(RIGHT, TOP, FLOOR),
    ),
  },
  {
    id: 'one-free-dot-is-enough',
    name: 'a piece counts as free when any one of its dots is',
    explanation: 'A piece fits only if all four dots do.',
    hint: 'Three dots are on empty cells and one is not. What does your code answer?',
    edits: [edit('this.coveredDots().every(', 'this.coveredDots().some(')],
    variants: [
      [
        edit(
          `.every((dot) => ${FREE_DOT})`,
          '.every((dot) => this.isOnBoard(dot)) && this.coveredDots().some((dot) => !this.board.isFilled(dot))',
        ),
      ],
    ],
  },
  {
    id: 'dots-kept-from-the-start',
    name: 'a piece is drawn as it was when the position was made',
    explanation:
      'The position keeps a copy of the dots, so it never sees the caller turn the piece.',
    hint: 'When do you read the dots of the piece? What may have happened since?',
    edits: [
      edit(FIELD, `${FIELD} private dots: readonly Point[];`),
      edit(START, `${START} this.dots = piece.dots;`),
      edit('this.piece.dots.map', 'this.dots.map'),
    ],
  },
  {
    id: 'move-is-ignored',
    name: 'a piece is drawn at its start although it was moved',
    explanation: 'The start is kept in a second place, which an assignment does not reach.',
    hint: 'The caller assigns piecePosition. Does anything read it afterwards?',
    edits: [
      edit(FIELD, `${FIELD} private start: Point;`),
      edit(START, `${START} this.start = this.piecePosition;`),
      edit('this.piecePosition.plus(dot)', 'this.start.plus(dot)'),
    ],
  },
  {
    id: 'clears-what-was-set',
    name: 'clearing undoes the last set, wherever the piece is now',
    explanation:
      'The position remembers cells. It should look at the piece as it is at that moment.',
    hint: 'What should clearPiece do on a board where this position never set anything?',
    edits: [
      edit(FIELD, `${FIELD} private drawn: Point[] = [];`),
      edit(SET, `${SET} this.drawn = this.coveredDots();`),
      edit(CLEAR, 'for (const dot of this.drawn) this.board.clear(dot);'),
    ],
    variants: [
      [
        edit(FIELD, `${FIELD} private drawn?: Point[];`),
        edit(SET, `${SET} this.drawn = this.coveredDots();`),
        edit(CLEAR, 'for (const dot of this.drawn ?? this.coveredDots()) this.board.clear(dot);'),
      ],
    ],
  },
  {
    id: 'sets-only-when-free',
    name: 'a piece is not set where a cell is already filled',
    explanation: 'Whether to set a piece is for the caller to decide. setPiece only draws.',
    hint: 'Does setPiece ask a question before it fills the cells?',
    edits: [edit(SET, `if (this.isFree()) ${SET}`)],
    variants: [[edit(SET, `if (!this.isFree()) throw new Error('The place is taken.'); ${SET}`)]],
  },
  {
    id: 'settings-ignored',
    name: 'the settings that are passed in are ignored',
    explanation: 'The position reaches for the default, so no caller can choose another start.',
    hint: 'Whom does the constructor ask for the start?',
    edits: [edit('= settings.pieceStartPosition', '= defaultSettings.pieceStartPosition')],
  },
  {
    id: 'start-rounded-up',
    name: 'the start is not rounded down on a board of odd width',
    explanation: 'Half of an odd number lies between two columns, and the rule takes the left one.',
    hint: 'Work out the start for a board 5 wide by hand.',
    edits: [inSettings('Math.floor', 'Math.round')],
    variants: [[inSettings('Math.floor', '')]],
  },
  {
    id: 'narrowest-start-forgotten',
    name: 'a piece starts away from the wall on the narrowest board',
    explanation: 'The formula gives x = 1 at width 4, where a flat I would poke through the wall.',
    hint: 'Where does a flat I fit on a board 4 wide?',
    edits: [inSettings('boardWidth === NARROWEST_BOARD ? 0 :', '')],
  },
];
