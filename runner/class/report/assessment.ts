import { shortened } from '../../base/words';
import type { TypeProblem } from '../../compiler/type-problems';
import type { Course } from '../../course/course';
import {
  firstStatusOf,
  type CheckResult,
  type CheckStatus,
  type Score,
} from '../../results/result';
import type { MarkedSubmission } from '../marked-class';
import { practiceOf, type Practice } from './practice';

const LONGEST_MESSAGE = 20_000;
const MOST_TYPE_ERRORS = 20;

/** One message, for all the checks of a step that stopped for the same reason. */
export interface ShownFailure {
  readonly checks: readonly string[];
  readonly status: CheckStatus;
  readonly message: string;
}

export interface StepAssessment extends Omit<Score, 'status'> {
  readonly id: string;
  readonly status: CheckStatus;
  readonly title: string;
  readonly failures: readonly ShownFailure[];
  readonly notes: readonly string[];
}

/** All that is said of one submission, to the instructor and to its author alike. */
export interface Assessment extends Pick<
  MarkedSubmission,
  'name' | 'state' | 'reason' | 'repairs' | 'mark' | 'overrideReason' | 'hunt'
> {
  readonly steps: readonly StepAssessment[];
  readonly practice?: Practice;
  readonly typeErrors: { readonly count: number; readonly first: readonly TypeProblem[] };
}

export function assessmentOf(submission: MarkedSubmission, course: Course): Assessment {
  const { name, state, reason, repairs, mark, overrideReason, hunt, result, journal } = submission;
  const typeErrors = result?.typeErrors ?? [];
  return {
    ...{ name, state, reason, repairs, mark, overrideReason, hunt },
    steps: (result?.steps ?? []).map(({ id, score, maxScore, checks, notes = [] }) => ({
      ...{ id, score, maxScore, notes },
      status: firstStatusOf(checks),
      title: course.step(id).title,
      failures: failuresAmong(checks),
    })),
    practice: journal === undefined ? undefined : practiceOf(journal),
    typeErrors: { count: typeErrors.length, first: typeErrors.slice(0, MOST_TYPE_ERRORS) },
  };
}

export function shownMessage({ message = '' }: CheckResult): string {
  return shortened(message, LONGEST_MESSAGE);
}

function failuresAmong(checks: readonly CheckResult[]): ShownFailure[] {
  const failures = new Map<string, ShownFailure>();
  for (const check of checks.filter(({ status }) => status !== 'passed')) {
    const problem = check.failure?.problem;
    const key = problem?.kind === 'no-answer' ? problem.explanation : check.id;
    const first = failures.get(key) ?? {
      checks: [],
      status: check.status,
      message: shownMessage(check),
    };
    failures.set(key, { ...first, checks: [...first.checks, check.name] });
  }
  return [...failures.values()];
}
