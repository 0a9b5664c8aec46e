import type { Edit, Mistake } from 'tetris-katas/kit';

const inPiece = (find: string, replace: string): Edit => ({ file: 'piece.ts', find, replace });
const inPoint = (find: string, replace: string): Edit => ({ file: 'point.ts', find, replace });

const WRAP = '(this.turns + this.direction + this.maxRotations) % this.maxRotations';
const SHAPE = 'dotsOf(this.rotations[this.turns])';
const HEIGHT = 'this.rotations[this.turns].length';
const EQUALS = 'this.x === other.x && this.y === other.y';

/** Lets a rotation that is out of range still find a shape, as code that computes shapes does. */
const shapeFrom = (lookUp: string): Edit[] => [
  inPiece(SHAPE, `dotsOf(${lookUp})`),
  inPiece(HEIGHT, `${lookUp}.length`),
];

export const mistakes: Mistake[] = [
  {
    id: 'rotated-j-is-a-t',
    name: 'a J that is rotated once has the shape of a T',
    explanation: 'One dot of a typed table is wrong: rotation 1 of the J has 1,1 for 1,0.',
    hint: 'Draw the dots of each rotation of the J. Is it the same piece in all four?',
    reference: 'shape-tables',
    edits: [{ file: 'piece-type.ts', find: "'0,0 1,0 0,1 0,2'", replace: "'0,0 1,1 0,1 0,2'" }],
  },
  {
    id: 'negative-rotation',
    name: 'turning back from rotation 0 gives a negative rotation',
    explanation: 'The % operator keeps the sign of its left side, so it wraps only upward.',
    hint: 'What does -1 % 4 give in JavaScript?',
    edits: [inPiece(WRAP, '(this.turns + this.direction) % this.maxRotations')],
    variants: [
      [
        inPiece(
          WRAP,
          'this.turns + this.direction === this.maxRotations ? 0 : this.turns + this.direction',
        ),
      ],
      ...['this.rotations[Math.max(0, this.turns)]', 'this.rotations.at(this.turns)!'].map(
        (lookUp) => [
          inPiece(WRAP, '(this.turns + this.direction) % this.maxRotations'),
          ...shapeFrom(lookUp),
        ],
      ),
    ],
  },
  {
    id: 'piece-turns-clockwise',
    name: 'the pieces turn the wrong way round',
    explanation: 'On a screen y grows downward, so the formula from school turns clockwise.',
    hint: 'Turn a J on paper, anticlockwise. Where does its right-hand column end up?',
    edits: [
      inPiece(
        'return columns.reverse();',
        "return columns.map((column) => [...column].reverse().join(''));",
      ),
    ],
  },
  {
    id: 'piece-is-mirrored',
    name: 'a rotation mirrors the piece',
    explanation: 'Swapping x and y flips a shape over its diagonal. That is only half of a turn.',
    hint: 'After one rotation, is your J still a J, or has it become an L?',
    edits: [
      inPiece('return columns.reverse();', 'return columns;'),
      inPiece(
        'next.join() !== first.join();',
        "rotations.length < (first[0] === 'xx' ? 1 : first[0] === 'xxx' ? 4 : 2);",
      ),
    ],
    variants: [[inPiece('return columns.reverse();', 'return columns;')]],
  },
  {
    id: 'always-wraps-at-four',
    name: 'every piece wraps only after four rotations',
    explanation: 'An I, an S and a Z are back at rotation 0 after two turns, and an O after one.',
    hint: 'Which property says how many rotations this piece has?',
    edits: [
      inPiece(WRAP, '(this.turns + this.direction + 4) % 4'),
      ...shapeFrom('this.rotations[this.turns % this.maxRotations]'),
    ],
    variants: [
      [inPiece(WRAP, '(this.turns + this.direction + 4) % 4')],
      [inPiece('next.join() !== first.join();', 'rotations.length < 4;')],
    ],
  },
  {
    id: 'height-of-first-rotation',
    name: 'the height stays that of rotation 0',
    explanation: 'The height is worked out once, although it changes with each turn.',
    hint: 'How high is an I before a turn, and how high after it?',
    edits: [inPiece(HEIGHT, 'this.rotations[0].length')],
    variants: [
      [
        inPiece(HEIGHT, 'this.firstHeight'),
        inPiece('private turns: number;', 'private turns: number; private firstHeight: number;'),
        inPiece(
          'this.turns = rotation;',
          'this.turns = rotation; this.firstHeight = this.rotations[rotation].length;',
        ),
      ],
    ],
  },
  {
    id: 'height-one-short',
    name: 'the height is one too small',
    explanation: 'The largest y is the number of the last row, and rows count from 0.',
    hint: 'A flat I has all its dots at y = 0. How high is it?',
    edits: [inPiece(HEIGHT, `${HEIGHT} - 1`)],
  },
  {
    id: 'direction-ignored',
    name: 'a piece turns anticlockwise whatever its direction',
    explanation: 'The constructor takes a direction, but rotate always goes one rotation up.',
    hint: 'Follow the third argument of the constructor. Who reads it?',
    edits: [inPiece('this.turns + this.direction +', 'this.turns + 1 +')],
  },
  {
    id: 'start-rotation-ignored',
    name: 'a piece always starts in rotation 0',
    explanation: 'The rotation that is given to the constructor is lost.',
    hint: 'Follow the second argument of the constructor. Where does it go?',
    edits: [inPiece('this.turns = rotation;', 'this.turns = 0;')],
  },
  {
    id: 'index-zero-is-no-index',
    name: 'piece number 0 is not found',
    explanation: 'An index is tested for truth, and 0 counts as false.',
    hint: 'Which one of the seven indexes would an if treat differently?',
    edits: [
      inPiece(
        "typeof type === 'number' ? type : LETTERS.indexOf(type)",
        'Number(type) || LETTERS.indexOf(type as PieceLetter)',
      ),
    ],
  },
  {
    id: 'plus-moves-the-point',
    name: 'adding to a point changes that point',
    explanation: 'A point is shared freely, so whoever else holds it sees it move.',
    hint: 'After 2 + 3, is 2 still 2? Look at the point that plus was called on.',
    edits: [
      inPoint(
        'return new Point(this.x + other.x, this.y + other.y);',
        'return Object.assign(this, { x: this.x + other.x, y: this.y + other.y });',
      ),
    ],
  },
  {
    id: 'points-equal-on-one-axis',
    name: 'points count as equal when only one coordinate is',
    explanation: 'Two points are the same place only when x and y both agree.',
    hint: 'Compare 2,3 with 2,4, and then with 1,3.',
    edits: [inPoint(EQUALS, 'this.x === other.x || this.y === other.y')],
    variants: [[inPoint(EQUALS, 'this.x === other.x')], [inPoint(EQUALS, 'this.y === other.y')]],
  },
];
