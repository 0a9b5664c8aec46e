import { harmless, shortened } from '../base/words';
import { wrapped } from '../results/explain-failure';
import {
  firstStatusOf,
  lightOf,
  type CheckResult,
  type OwnTestResult,
  type Result,
} from '../results/result';
import {
  failedCheck,
  failedOwnTest,
  headline,
  paragraphs,
  typeErrorList,
  unrunOwnTests,
} from './parts';
import type { View } from './view';

const MOST_LISTED = 4;

/** A result for the terminal: a line for each step, then the first failure in full, or with `all` each. */
export function textReport(result: Result, view: View, all = false): string {
  const failing = result.steps
    .flatMap(({ checks }) => checks)
    .filter(({ status }) => status !== 'passed');
  const shown = all ? failing : failing.slice(0, 1);
  const nameWidth = Math.max(...result.steps.map(({ id }) => id.length));
  const lights = result.steps.map(({ checks }) => lightOf(firstStatusOf(checks)));
  const lightWidth = Math.max(...lights.map((light) => light.length));
  const headlines = result.steps.map(({ id, score, maxScore }, index) =>
    headline(
      lights[index],
      ' '.repeat(lightWidth - lights[index].length) + id.padEnd(nameWidth),
      score,
      maxScore,
      view.paint,
    ),
  );
  return paragraphs(
    headlines.join('\n'),
    ...shown.map((check) => failedCheck(check, view)),
    alsoFailing(failing.slice(shown.length), view),
    ...result.steps
      .flatMap(({ notes = [] }) => notes)
      .map((note) => wrapped(`Note, not scored: ${note}`, view.width)),
    typeErrorList(result.typeErrors, view, all ? Infinity : undefined),
    ownTests(result.ownTests ?? [], view, all, failing.length === 0),
    unrunOwnTests(result.ownTests ?? [], view),
  );
}

function alsoFailing(checks: readonly CheckResult[], { width, paint }: View): string {
  if (checks.length === 0) return '';
  const lines = checks
    .slice(0, MOST_LISTED)
    .map(
      ({ name, status }) =>
        `  ${shortened(harmless(name), width - 12)}${status === 'failed' ? '' : ` (${status})`}`,
    );
  const heading = `${checks.length} more to go (--all shows each in full)${checks.length > MOST_LISTED ? ', starting with' : ''}:`;
  return paint.dim([heading, ...lines].join('\n'));
}

function ownTests(
  tests: readonly OwnTestResult[],
  view: View,
  all: boolean,
  hasRoom: boolean,
): string {
  const run = tests.filter(({ status }) => status !== 'skipped');
  if (run.length === 0) return '';
  const failing = run.filter(({ status }) => status !== 'passed');
  // A scenario that cannot run is no red that the code could turn green, so it is always explained.
  const unreadable = failing.filter(
    ({ kind, status }) => kind === 'scenario' && status === 'error',
  );
  const shown = all
    ? failing
    : [...new Set([...failing.slice(0, hasRoom ? 1 : 0), ...unreadable.slice(0, MOST_LISTED)])];
  const listed = failing.filter((test) => !shown.includes(test)).slice(0, MOST_LISTED);
  return paragraphs(
    [
      `Your own tests, not scored: ${run.length - failing.length} of ${run.length} pass.`,
      ...listed.map(({ name }) => `  fails: ${shortened(harmless(name), view.width - 9)}`),
    ].join('\n'),
    ...shown.map((test) => failedOwnTest(test, view)),
  );
}
