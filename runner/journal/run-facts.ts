import { lightOf, type OwnTestResult, type Result } from '../results/result';
import type { Run } from './entries';
import type { RunFacts } from './journal';

/** What the journal keeps of a whole grading. It goes under the current step, if that was graded. */
export function factsOf({ steps, ownTests }: Result, current: string): RunFacts {
  const step = steps.find(({ id }) => id === current) ?? steps[steps.length - 1];
  const failing = step.checks.find(({ status }) => status !== 'passed');
  const failingTest = ownTests?.find(hasFailed);
  const status = failing?.status ?? failingTest?.status ?? 'passed';
  return {
    step: step.id,
    light: lightOf(status === 'skipped' ? 'passed' : status),
    check: failing?.id,
    mistake: failing?.mistake,
    complete: !failing,
    ownTests: ownTests && summaryOf(ownTests),
  };
}

export function hasFailed({ status }: OwnTestResult): boolean {
  return status !== 'passed' && status !== 'skipped';
}

export function summaryOf(tests: readonly OwnTestResult[]): NonNullable<Run['ownTests']> {
  if (tests.some(hasFailed)) return 'failed';
  return tests.some(({ status }) => status === 'passed') ? 'passed' : 'none';
}
