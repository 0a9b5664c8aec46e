import type { Edit, Mistake } from 'tetris-katas/kit';

const inLandings = (find: string, replace: string): Edit[] => [
  { file: 'landings.ts', find, replace },
];
const inEvaluation = (find: string, replace: string): Edit[] => [
  { file: 'evaluation.ts', find, replace },
];

const TURN = '{ ...place, rotation: (place.rotation + 1) % maxRotations },';
const SHIFTS = '{ ...place, x: place.x - 1 }, { ...place, x: place.x + 1 },';
const onlyAtTheTop = (moves: string): string => `...(place.y === 0 ? [${moves}] : []),`;

export const mistakes: Mistake[] = [
  {
    id: 'straight-drops-only',
    name: 'a piece never slides under a roof',
    explanation: 'The piece moves sideways only in the top row, and then drops straight down.',
    hint: 'Try a board with an overhang that the piece fits under.',
    edits: inLandings(SHIFTS, onlyAtTheTop(SHIFTS)),
    variants: [inLandings(`${TURN} ${SHIFTS}`, onlyAtTheTop(TURN + SHIFTS))],
  },
  {
    id: 'turns-only-at-the-top',
    name: 'a piece cannot turn once it has fallen',
    explanation: 'Rotations are tried only in the top row, but the game allows them in every row.',
    hint: 'Find a landing that needs a tick first and a turn after it. An oracle finds one for you.',
    edits: inLandings(TURN, onlyAtTheTop(TURN)),
  },
  {
    id: 'unreachable-landings',
    name: 'places that the piece cannot reach count as landings',
    explanation: 'Every place where the piece fits and rests is taken, even inside a closed cave.',
    hint: 'Try a board with room for the piece, and no way to get there.',
    edits: inLandings(
      'visit({ rotation: 0, x: start.x, y: start.y });',
      `visit({ rotation: 0, x: start.x, y: start.y });
      if (reached.size > 0) positions.forEach((_, rotation) => {
        for (let y = 0; y < board.height; y++)
          for (let x = 0; x < board.width; x++) visit({ rotation, x, y });
      });`,
    ),
  },
  {
    id: 'search-turns-both-ways',
    name: 'the search also turns the piece clockwise',
    explanation: 'One turn back is three turns on, and each of those three needs room.',
    hint: 'Compare with an oracle on many small boards with a few loose cells.',
    edits: inLandings(
      TURN,
      `${TURN} { ...place, rotation: (place.rotation + maxRotations - 1) % maxRotations },`,
    ),
  },
  {
    id: 'landings-repeated',
    name: 'rotations that look alike give the same landing twice',
    explanation: 'Every piece is given four rotations, though an I has two and an O has one.',
    hint: 'How many landings has an O on an empty board?',
    edits: [
      ...inLandings('{ length: new Piece(letter).maxRotations }', '{ length: 4 }'),
      ...inLandings(
        'new Piece(letter, rotation)',
        'new Piece(letter, rotation % new Piece(letter).maxRotations)',
      ),
      ...inLandings(
        '!reached.has(keyOf(below(place))));',
        `!reached.has(keyOf(below(place))))
          .map((place) => ({ ...place, rotation: place.rotation % new Piece(letter).maxRotations }));`,
      ),
    ],
  },
  {
    id: 'only-the-first-hole',
    name: 'only the cell right under a roof counts as a hole',
    explanation: 'The filled cell may be anywhere above a hole, not only in the next row.',
    hint: 'Put two empty cells under one roof.',
    edits: inEvaluation('count(fromTheRoof, /-/g)', 'count(fromTheRoof, /x-/g)'),
  },
  {
    id: 'walls-are-no-transitions',
    name: 'an empty cell beside a wall is no row transition',
    explanation: 'The walls count as filled, so even an empty row has two transitions.',
    hint: 'Measure an empty board.',
    edits: inEvaluation(
      'picture.map(transitionsIn)',
      'picture.map((row) => transitionsIn(row.slice(1, -1)))',
    ),
  },
  {
    id: 'wells-do-not-add-up',
    name: 'a deep well counts only 1 for each cell',
    explanation: 'Three well cells on each other count 1 + 2 + 3, not 3.',
    hint: 'Measure a well that is more than one cell deep.',
    edits: inEvaluation('total += depth;', 'total += Math.min(depth, 1);'),
  },
  {
    id: 'scored-before-clearing',
    name: 'a move is scored with its complete lines still on the board',
    explanation: 'The board that counts is the one that the next piece meets.',
    hint: 'Work out by hand the score of a move that clears a line.',
    edits: [
      ...inEvaluation('const lines =', 'const uncleared = scoreBoard(trial); const lines ='),
      ...inEvaluation('return scoreBoard(trial) -', 'return uncleared -'),
    ],
  },
  {
    id: 'eroded-cells-not-multiplied',
    name: 'the eroded cells are not multiplied by the lines',
    explanation: 'Three dots in two cleared lines are worth 2 times 3.',
    hint: 'With one line, multiplying changes nothing.',
    edits: inEvaluation('lines * erodedDots.length', 'erodedDots.length'),
  },
  {
    id: 'trial-changes-the-board',
    name: "a move is tried out on the caller's board",
    explanation: 'The piece stays on the board, or its lines stay cleared, after it was scored.',
    hint: 'What must be true of any board after any call? That is a property.',
    edits: inEvaluation("Board.fromText(board.asText().split('\\n'))", 'board'),
  },
  {
    id: 'best-score-starts-at-zero',
    name: 'the first landing wins when all scores are below 0',
    explanation: 'The search for the highest score starts from 0, and nearly every score is lower.',
    hint: 'Check that no landing scores higher than the best move.',
    edits: inEvaluation(
      'moves.at(scores.indexOf(Math.max(...scores)))',
      'moves[Math.max(0, scores.indexOf(Math.max(0, ...scores)))]',
    ),
  },
];
