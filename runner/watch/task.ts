import type { OwnTestResult } from '../results/result';
import { failingTestOf, type Verdict } from '../light/verdict';
import type { State } from './state';

/** What the learner is asked to do next. */
export type Task =
  | 'mend'
  | 'mend-regression'
  | 'mend-test'
  | 'write-first-test'
  | 'write-test'
  | 'write-code'
  | 'pass-check'
  | 'refactor'
  | 'move-on'
  /** It depends on the learner's tests, which are still running. */
  | 'wait';

export function taskOf(state: State, verdict: Verdict): Task {
  const { light, failure, regression, reveal, ownTests } = verdict;
  if (light === 'green') return verdict.complete ? 'move-on' : 'refactor';
  if (verdict.problem || (failure && light === 'amber')) return 'mend';
  if (regression) return 'mend-regression';
  // Test-and-commit-or-revert would revert the failing test that it asked for.
  if (failure && (reveal === 'all' || state.modes.tcr)) return 'pass-check';
  const test = failingTestOf(verdict);
  if (test && (test.status !== 'failed' || hasUnknownName(test))) return 'mend-test';
  if (test) return passedAtLastGreen(state, test) ? 'mend-regression' : 'write-code';
  if (!failure) return 'write-first-test';
  if (state.tested === failure.id) return 'pass-check';
  return ownTests ? 'write-test' : 'wait';
}

/** A slip in the test itself, which no change to the code could turn green. */
function hasUnknownName({ file, message = '' }: OwnTestResult): boolean {
  return message.startsWith('ReferenceError') && message.includes(`\n  at ${file}:`);
}

function passedAtLastGreen({ greenTests = [] }: State, { file, name }: OwnTestResult): boolean {
  return greenTests.some(
    (test) => test.file === file && test.name === name && test.status === 'passed',
  );
}
