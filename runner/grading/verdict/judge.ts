import { isDeepStrictEqual } from 'node:util';
import type { Outcome, Stop } from '../../contained/protocol';
import type { Dot, Expectation } from '../../kit/expectation';
import type { Script } from '../../kit/script';
import type { CheckStatus } from '../../results/result';

export interface WrongAnswer {
  /** The index of the statement. */
  readonly at: number;
  readonly expectation: Expectation;
  readonly actual: unknown;
}

export interface Judgement {
  readonly status: CheckStatus;
  readonly wrong: readonly WrongAnswer[];
  readonly outcome: Outcome;
}

/** The one place where a verdict is made: what the solution gave, against what the script expects. */
export function judge(script: Script, outcome: Outcome): Judgement {
  const answers = script.statements
    .flatMap(({ expectation }, at) => (expectation ? [{ at, expectation }] : []))
    .map((expected, index) => ({ ...expected, actual: outcome.seen[index] }));
  // Without a stop every answer is due, so that silence is no pass.
  const due = outcome.stop ? answers.slice(0, outcome.seen.length) : answers;
  const wrong = due.filter(({ expectation, actual }) => !meets(expectation, actual));
  return { status: statusOf(outcome, wrong.length > 0), wrong, outcome };
}

/** Stops that say nothing of whether the code is right, and so outweigh a wrong answer before them. */
function statusOfStop({ stop, loading }: Outcome): CheckStatus | undefined {
  const failures: Stop['kind'][] = ['threw', 'missing-export', 'missing-member', 'no-object'];
  if (!stop) return undefined;
  if (stop.kind === 'timeout') return 'timeout';
  return failures.includes(stop.kind) && !loading ? 'failed' : 'error';
}

export function isDots(value: unknown): value is Dot[] {
  return (
    Array.isArray(value) && value.every((dot) => Number.isFinite(dot?.x) && Number.isFinite(dot?.y))
  );
}

export function sortedDots(dots: readonly Dot[]): string[] {
  return dots.map(({ x, y }) => `${x},${y}`).sort();
}

function statusOf(outcome: Outcome, isWrong: boolean): CheckStatus {
  return statusOfStop(outcome) ?? (isWrong ? 'failed' : 'passed');
}

function meets(expectation: Expectation, actual: unknown): boolean {
  switch (expectation.kind) {
    case 'refusal':
      return actual === true;
    case 'one-of':
      return expectation.value.some((allowed) => isSame(allowed, actual));
    case 'dots':
      return isDots(actual) && isDeepStrictEqual(sortedDots(actual), sortedDots(expectation.value));
    default:
      return isSame(expectation.value, actual);
  }
}

/** The expected value takes the same way through JSON as the actual one did, so that -0 is 0. */
function isSame(expected: unknown, actual: unknown): boolean {
  if (typeof expected !== 'object') return expected === actual && actual !== undefined;
  const copy = (value: unknown): unknown => JSON.parse(JSON.stringify(value ?? null));
  return actual !== undefined && isDeepStrictEqual(copy(expected), copy(actual));
}
