import type { Edit, Mistake } from 'tetris-katas/kit';

const edit = (find: string, replace: string): Edit[] => [{ file: 'scorer.ts', find, replace }];

/** A slip that a refactoring could make in the given code. Its name says where to look, and no rule. */
function slip(id: string, name: string, where: string, edits: Edit[]): Mistake {
  return {
    id: `scorer-${id}`,
    name,
    explanation: `It changes ${where}.`,
    hint: `Compare your code with the given code, at ${where}.`,
    reference: 'starter',
    edits,
  };
}

const inTheGivenCode: Mistake[] = [
  slip(
    'single',
    'one full row earns other points',
    'the branch for n === 1',
    edit('100 * lv; m', '110 * lv; m'),
  ),
  slip(
    'double',
    'two full rows earn other points',
    'the branch for n === 2',
    edit('300 * lv', '200 * lv'),
  ),
  slip(
    'triple',
    'the report has another name for three full rows',
    'the branch for n === 3',
    edit("'Triple'", "'Treble'"),
  ),
  slip(
    'hard-drop',
    'a hard drop earns other points',
    'the line that adds hard',
    edit('hard + hard', 'hard'),
  ),
  slip(
    'long-soft-drop',
    'a long soft drop earns more',
    'the condition on soft',
    edit('p = 20;', 'p = soft;'),
  ),
  slip(
    'drop-setting',
    'the setting dropPoints is ignored',
    'the condition on settings.dropPoints',
    edit('if (settings.dropPoints)', 'if (true)'),
  ),
  slip(
    'quiet-points',
    'the total misses the points of a piece that clears nothing',
    'the line that adds p to this.s',
    edit('this.s = this.s + p;', 'if (n > 0) this.s = this.s + p;'),
  ),
  slip(
    'combo-goes-on',
    'a piece that clears nothing leaves the combo running',
    'the last else of lock',
    edit('this.c = -1; // TODO flag?', ''),
  ),
  slip(
    'combo-level',
    'a combo earns the same at every level',
    'the line with 50 in it',
    edit('50 * this.c * lv', '50 * this.c'),
  ),
  slip(
    'long-combo',
    'a very long combo earns more',
    'the condition this.c < 10',
    edit('lv * 500', 'lv * 50 * this.c'),
  ),
  slip(
    'flag-dropped',
    'a piece that clears nothing turns the flag off',
    'the last else of lock',
    edit('// TODO flag?', 'this.flag = false;'),
  ),
  slip(
    'flag-stays',
    'three full rows leave the flag on',
    'the branch for n === 3',
    edit("this.flag = false; m = 'Triple';", "m = 'Triple';"),
  ),
  slip(
    'empty-board-level',
    'the bonus for k === 0 grows with the level',
    'the branch for k === 0',
    edit('p = p + 1000;', 'p = p + 1000 * lv;'),
  ),
  slip(
    'empty-board-tetris',
    'the second bonus for k === 0 is lost',
    'the condition n > 3',
    edit('p += 1000;', ''),
  ),
  slip(
    'level-line',
    'the report leaves out its line for a new level',
    'the condition lv !== tmp',
    edit('lv !== tmp', 'false'),
  ),
  slip(
    'highest-level',
    'the level has no upper limit',
    'the line that limits lv',
    edit('if (lv >= 16) lv = 15;', ''),
  ),
];

const inTheFinishedCode: Mistake[] = [
  {
    id: 'scorer-system-clock',
    name: 'the system clock is read in place of the given one',
    explanation: 'The surroundings arrive, but the time still comes from Date.now().',
    hint: 'Search your code for Date. It belongs only in the default surroundings.',
    stage: 'seam',
    edits: edit('this.surroundings.now()', 'Date.now()'),
  },
  {
    id: 'scorer-global-drop-points',
    name: 'the global dropPoints is read in place of the given one',
    explanation: 'One of the places that read the settings was missed.',
    hint: 'Search your code for settings. Which of them still means the global?',
    stage: 'seam',
    edits: edit('this.surroundings.settings.dropPoints', 'settings.dropPoints'),
  },
  {
    id: 'scorer-pause-edge',
    name: 'a pause of exactly the limit ends a combo',
    explanation: 'The given code ends a combo only when the pause is longer than the limit.',
    hint: 'Compare your > or >= with that of the given code.',
    stage: 'seam',
    edits: edit('> COMBO.longestPauseMs', '>= COMBO.longestPauseMs'),
  },
  {
    id: 'scorer-combo-unlimited',
    name: 'the points of a combo grow without a limit',
    explanation: 'The two branches for the combo look alike, but the second does not grow.',
    hint: 'What did the given code pay when this.c was 11?',
    stage: 'seam',
    edits: edit('Math.min(combo, COMBO.mostPaid)', 'combo'),
  },
  {
    id: 'scorer-combo-at-new-level',
    name: 'the combo of a clear that reaches a level is paid at the new level',
    explanation: 'The bug is fixed for the lines, but the combo uses the level too.',
    hint: 'Find every place that multiplies by the level.',
    stage: 'bug',
    edits: edit(
      'COMBO.mostPaid) * this.level;',
      'COMBO.mostPaid) * Math.min(15, this.surroundings.settings.startLevel + Math.floor((this.lines + lines) / 10));',
    ),
  },
  {
    id: 'scorer-spin-not-difficult',
    name: 'a T-spin Single is never back-to-back',
    explanation: 'Back-to-back was for Tetrises alone, and now is for every T-spin that clears.',
    hint: 'Where do you decide whether a clear is difficult?',
    stage: 'feature',
    edits: edit("'T-spin Single', points: 800, isDifficult: true", "'T-spin Single', points: 800"),
  },
  {
    id: 'scorer-empty-spin-ends-run',
    name: 'a T-spin that clears nothing ends back-to-back',
    explanation: 'It is treated as an easy clear, though it is no clear at all.',
    hint: 'Which pieces may change what you remember of the last clear?',
    stage: 'feature',
    edits: edit('if (lines > 0) this.lastClearWasDifficult', 'this.lastClearWasDifficult'),
  },
  {
    id: 'scorer-empty-spin-unpaid',
    name: 'a T-spin that clears nothing earns nothing',
    explanation: 'Until now only a piece that cleared lines had a name and points of its own.',
    hint: 'Follow a T-spin with no full row through your code. Where does it leave?',
    stage: 'feature',
    edits: edit('if (!award) return', 'if (!award || lines === 0) return'),
  },
];

export const mistakes: Mistake[] = [...inTheGivenCode, ...inTheFinishedCode];
