import { huntReport } from '../../reports/hunt';
import { markdownText } from '../../reports/markdown';
import { failedCheck, failedOwnTest, progressBar, typeErrorList } from '../../reports/parts';
import { stepIntro } from '../../reports/step-intro';
import { stepList } from '../../reports/step-list';
import { inSolution, type View } from '../../reports/view';
import { wrapped } from '../../results/explain-failure';
import type { Panel, StepInfo } from '../events';
import type { Hints } from '../../coach/hints';
import { failingTestOf, type Verdict } from '../../light/verdict';
import type { State } from '../state';
import { taskOf, type Task } from '../task';

const MOST_TYPE_ERRORS = 3;

/** What to do next and the one failure that bears on it, as paragraphs. */
export function bodyOf(state: State, view: View): string[] {
  const { info, verdict, hints } = state;
  if (!verdict) return info ? [stepIntro(info.step, info.files, view)] : [];
  const task = taskOf(state, verdict);
  const isBeginning =
    verdict.light !== 'green' && verdict.passed === 0 && !state.isEdited && state.greens === 0;
  const intro = info && stepIntro(info.step, info.files, view);
  const asked = view.paint.bold(wrapped(request(task, verdict, info, view), view.width));
  return [
    isBeginning && !hints && task !== 'write-first-test' && intro,
    asked,
    hints ? hintsText(hints, view) : verdict.light === 'green' && promptText(state, verdict, view),
    // With no failure to show, the introduction takes its place.
    task === 'write-first-test' ? intro : failureText(task, verdict, view),
    typeErrorList(state.typeErrors, view, MOST_TYPE_ERRORS),
    ...verdict.notes.map((note) => view.paint.dim(wrapped(note, view.width))),
    verdict.light === 'green' && wrapped(wayOn(verdict, info), view.width),
  ].filter((paragraph): paragraph is string => Boolean(paragraph));
}

export function noticesOf({ notices }: State, { paint, width }: View): string[] {
  return notices.map((notice) => paint.yellow(wrapped(notice, width)));
}

export function hintsText({ name, given, total }: Hints, view: View): string {
  const heading = wrapped(`Hint ${given.length} of ${total}: ${name}`, view.width);
  const items = given.map((hint, index) => {
    const [prose, ...code] = hint.split('\n');
    return [
      markdownText(`${index + 1}. ${prose}`, view),
      ...code.map((line) => wrapped(line, view.width)),
    ].join('\n');
  });
  return [view.paint.yellow(heading), ...items].join('\n');
}

export function panelText(panel: Panel, view: View): string {
  switch (panel.kind) {
    case 'lesson':
      return markdownText(panel.markdown, view);
    case 'list':
      return `${stepList(panel.steps, view.paint)}\n\nTo jump to a step: kata start STEP`;
    case 'hunting':
      return `Planting known bugs, to see if your tests notice  ${progressBar(panel.done, panel.total)}`;
    case 'hunt':
      return huntReport(panel.result, view);
  }
}

function request(task: Task, verdict: Verdict, info: StepInfo | undefined, view: View): string {
  const { failure, regression, reveal, step } = verdict;
  const requests: Record<Task, string> = {
    mend: verdict.problem
      ? 'Nothing could be run.'
      : `${regression ? 'Regression: this passed before, and now your' : 'Your'} code gives no answer. Get it to run.`,
    'mend-regression': regression
      ? `Regression in ${failure?.id.split('/')[0]}: this passed before. Mend it, or undo.`
      : 'Regression: this test of yours passed at the last green.',
    'mend-test': 'A test of yours does not run. Mend that, and see it red.',
    'write-first-test': `Your own tests drive this step. Write a first one that fails, in ${inSolution(view, `test/${step.id}.test.ts`)}.`,
    'write-test': `${reveal === 'none' ? 'You missed one. ' : ''}First write a test of your own that fails for this case:`,
    'write-code': redTestRequest(verdict),
    'pass-check': 'Write just enough code to pass this:',
    refactor:
      reveal === 'none'
        ? 'Your tests pass. Refactor, or write the next test.'
        : 'All that you have been shown passes. Refactor, and stay green.',
    'move-on': `Every check of ${step.id} passes.${info?.ahead.length === 0 ? ' That is the end of the course.' : ''}`,
    wait: 'The next case:',
  };
  return requests[task];
}

/** With no case of the course against the code, it may be the test that is wrong. */
function redTestRequest({ failure, passed, total }: Verdict): string {
  if (failure) return 'Your test is red. Now write just enough code to pass it.';
  return passed === total
    ? "Your test is red, yet all of the course's checks pass. Is what it expects right?"
    : 'Your test is red. If what it expects is right, write just enough code to pass it.';
}

function failureText(task: Task, verdict: Verdict, view: View): string | undefined {
  if (verdict.problem) return wrapped(verdict.problem, view.width);
  const { failure, regression } = verdict;
  const test = failingTestOf(verdict);
  const isAboutTest = !regression && ['write-code', 'mend-test', 'mend-regression'].includes(task);
  if (!test || !isAboutTest) return failure && failedCheck(failure, view);
  const waiting = failure
    ? `\n\n${view.paint.dim(wrapped(`The course's case: ${failure.name}`, view.width))}`
    : '';
  return failedOwnTest(test, view) + waiting;
}

/** The prompts are in the order in which they come to matter. */
function promptText(
  { info, greens }: State,
  { reveal, passed, total }: Verdict,
  view: View,
): string {
  const { prompts = [''] } = info ?? {};
  const index =
    reveal === 'one'
      ? Math.floor((Math.max(0, passed - 1) / total) * prompts.length)
      : Math.max(0, greens - 1);
  return markdownText(prompts[index % prompts.length], view);
}

function wayOn({ complete, reveal }: Verdict, info?: StepInfo): string {
  if (!complete)
    return reveal === 'none'
      ? 'Press Enter when you think that you are done.'
      : 'Press Enter for the next case.';
  const [next] = info?.ahead ?? [];
  return [
    info?.hasMistakes && 'Press x to see which known bugs your tests would miss.',
    'kata solution shows the references beside your code.',
    next &&
      `Press Enter for the next step: ${next.title}${next.optional ? ' (optional; n skips it)' : ''}.`,
  ]
    .filter(Boolean)
    .join('\n');
}
