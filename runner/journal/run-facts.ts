import { lightOf, type Light, type OwnTestResult, type Result } from '../results/result';
import type { Run } from './entries';
import type { RunFacts } from './journal';

/**
 * What the journal keeps of a whole grading. It goes under the current step, if that was graded.
 * Of other steps only what has `passed` before counts, so that one that was left behind costs no green.
 */
export function factsOf(
  { steps, ownTests }: Result,
  current: string,
  passed: readonly string[],
): RunFacts {
  const step = steps.find(({ id }) => id === current) ?? steps[steps.length - 1];
  const earlier = steps.flatMap(({ checks }) => checks).filter(({ id }) => passed.includes(id));
  const failing = [...earlier, ...step.checks].find(({ status }) => status !== 'passed');
  return {
    step: step.id,
    light: failing ? lightOf(failing.status) : lightOfTests(ownTests ?? []),
    check: failing?.id,
    mistake: failing?.mistake,
    complete: step.status === 'passed',
    ownTests: ownTests && summaryOf(ownTests),
  };
}

export function lightOfTests(tests: readonly OwnTestResult[]): Light {
  const status = tests.find(hasFailed)?.status ?? 'passed';
  return status === 'skipped' ? 'green' : lightOf(status);
}

export function hasFailed({ status }: OwnTestResult): boolean {
  return status !== 'passed' && status !== 'skipped';
}

export function summaryOf(tests: readonly OwnTestResult[]): NonNullable<Run['ownTests']> {
  if (tests.some(hasFailed)) return 'failed';
  return tests.some(({ status }) => status === 'passed') ? 'passed' : 'none';
}
