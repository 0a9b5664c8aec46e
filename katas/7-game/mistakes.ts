import type { Edit, Mistake } from 'tetris-katas/kit';

const edit = (find: string, replace: string): Edit => ({ file: 'game.ts', find, replace });

const UNDO_TURN = 'if (!this.position.isFree()) this.rotate(QUARTERS_IN_A_CIRCLE - quarters);';
const FALL = 'while (this.canMove(DOWN)) this.shift(DOWN);';
const CLEAR = 'this.board.clearLines(this.position.piecePosition.y, this.piece.height)';
const SCORE = 'this.score += POINTS_FOR_LINES[cleared] * this.level;';
const COUNT = 'this.lines += cleared;';
const INDEX = 'Math.floor(this.random() * PIECE_TYPES)';

export const mistakes: Mistake[] = [
  {
    id: 'blocked-turn-stays',
    name: 'a piece rotates although the new shape does not fit',
    explanation: 'The piece is shared, so it stays turned unless somebody turns it back.',
    hint: 'You have rotated the piece and found that it is not free. Which rotation is it in now?',
    edits: [edit(UNDO_TURN, '')],
  },
  {
    id: 'blocked-turn-turns-again',
    name: 'a blocked rotation is taken back with one more rotation',
    explanation:
      'Two turns restore an I, an S or a Z, but they stand a T, a J or an L on its head.',
    hint: 'How many further turns bring a T back to where it was?',
    edits: [edit('this.rotate(QUARTERS_IN_A_CIRCLE - quarters)', 'this.rotate(quarters)')],
  },
  {
    id: 'sideways-bump-locks',
    name: 'a piece locks when it bumps into something sideways',
    explanation: 'All blocked moves are treated alike, but only a blocked fall locks a piece.',
    hint: 'Do left, right and tick share code? What does it do when the move fails?',
    edits: [
      edit(
        'this.position.piecePosition = this.position.piecePosition.plus(step);',
        'this.position.piecePosition = this.position.piecePosition.plus(step); else this.lock();',
      ),
    ],
  },
  {
    id: 'locks-on-landing',
    name: 'a piece locks on the tick that lands it',
    explanation: 'A piece that has landed may still slide, until a tick fails to move it.',
    hint: 'A tick does one of two things. Does yours sometimes do both?',
    edits: [edit('else this.lock();', 'if (!this.canMove(DOWN)) this.lock();')],
  },
  {
    id: 'drop-does-not-lock',
    name: 'a dropped piece lands but does not lock',
    explanation: 'The loop stops when the piece cannot fall, one step before it would lock.',
    hint: 'After a drop, which piece should be drawn with o?',
    edits: [edit(`${FALL} this.lock();`, FALL)],
  },
  {
    id: 'drop-through-a-roof',
    name: 'a dropped piece passes through cells into a hole beneath them',
    explanation: 'The lowest free place is not always one that the piece can reach.',
    hint: 'From which end do you search for the place where the piece lands?',
    edits: [
      edit(
        FALL,
        'let rows = this.board.height; while (!this.canMove(new Point(0, rows))) rows--; this.shift(new Point(0, rows));',
      ),
    ],
  },
  {
    id: 'only-top-row-cleared',
    name: 'only the top row of a locked piece is looked at for lines',
    explanation: 'A piece can complete a line in any of the rows that it covers.',
    hint: 'What do you give clearLines as the height of its window?',
    edits: [edit(CLEAR, 'this.board.clearLines(this.position.piecePosition.y, 1)')],
  },
  {
    id: 'no-bonus-for-lines',
    name: 'several lines at once score no more than one at a time',
    explanation: 'The points for 1, 2, 3 and 4 lines are no multiples of one number.',
    hint: 'Read the rule for the score again. What are four lines at once worth?',
    edits: [edit('POINTS_FOR_LINES[cleared]', '40 * cleared')],
  },
  {
    id: 'scores-at-the-new-level',
    name: 'the line that raises the level is paid at the new level',
    explanation: 'The level follows from the lines, so counting them first changes the multiplier.',
    hint: 'In which order do you update the lines and the score?',
    edits: [edit(`${SCORE} ${COUNT}`, `${COUNT} ${SCORE}`)],
  },
  {
    id: 'next-piece-never-comes',
    name: 'the piece that comes is not the one that was shown as next',
    explanation: 'A new piece is dealt afresh, and the one that was announced is thrown away.',
    hint: 'How many random numbers do you use up when one piece locks?',
    edits: [
      edit('this.piece = this.upcoming;', 'this.piece = this.piece ? this.deal() : this.upcoming;'),
    ],
    variants: [
      [
        edit(
          'this.upcoming = this.deal(); this.position',
          'if (!this.position) this.upcoming = this.deal(); else this.piece = this.deal(); this.position',
        ),
      ],
    ],
  },
  {
    id: 'random-piece-rounded',
    name: 'a random number is rounded to the nearest piece',
    explanation: 'Rounding gives the first and the last piece half the chance of the others.',
    hint: 'Which random numbers give an I in your code? Is that a seventh of them?',
    edits: [edit(INDEX, 'Math.round(this.random() * (PIECE_TYPES - 1))')],
    variants: [[edit(INDEX, 'Math.round(this.random() * PIECE_TYPES)')]],
  },
  {
    id: 'plays-on-when-over',
    name: 'commands still work when the game is over',
    explanation: 'The piece that found no room is still there, and can be moved and locked.',
    hint: 'Who reads isOver, apart from the caller?',
    edits: [edit('if (this.isOver) return; switch', 'switch')],
    variants: [
      [
        edit('if (this.isOver) return; switch', 'switch'),
        edit('this.isOver = !this', 'this.isOver ||= !this'),
      ],
    ],
  },
];
