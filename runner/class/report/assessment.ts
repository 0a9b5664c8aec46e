import { shortened } from '../../base/words';
import type { TypeProblem } from '../../compiler/type-problems';
import type { Course } from '../../course/course';
import type { Failure } from '../../results/failure';
import {
  firstStatusOf,
  type CheckResult,
  type CheckStatus,
  type Score,
} from '../../results/result';
import type { MarkedClass, MarkedSubmission } from '../marked-class';
import { markOf, markPartsOf, type MarkPart } from '../marking/weigh';
import { firstHintsOf } from './first-hints';
import { practiceOf, type Practice } from './practice';

const LONGEST_MESSAGE = 20_000;
const MOST_LISTED = 20;
// A page sets this paragraph as prose, apart from the boards.
const DIAGNOSIS = /\n\nLooks like: .*(\n.+)*/;

/** One message, for all the checks of a step that stopped for the same reason. */
export interface ShownFailure extends Pick<Failure, 'looksLike'> {
  readonly checks: readonly string[];
  /** The ids of those checks, and of the known mistakes behind them. */
  readonly topics: readonly string[];
  readonly status: CheckStatus;
  readonly message: string;
  readonly hint?: string;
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
  'name' | 'state' | 'reason' | 'repairs' | 'late' | 'mark' | 'overrideReason' | 'hunt'
> {
  readonly parts: readonly MarkPart[];
  /** What the parts come to, before any override. */
  readonly computedMark?: number;
  /** The names of the known mistakes that their tests did not catch. */
  readonly missed: readonly string[];
  /** Their tests that fail on a right solution, and so catch nothing. */
  readonly uncounted: readonly string[];
  readonly steps: readonly StepAssessment[];
  readonly practice?: Practice;
  readonly typeErrors: { readonly count: number; readonly first: readonly TypeProblem[] };
}

export function assessmentOf(
  submission: MarkedSubmission,
  { steps, weights }: Pick<MarkedClass, 'steps' | 'weights'>,
  course: Course,
): Assessment {
  const { name, state, reason, repairs, late, mark, overrideReason } = submission;
  const { hunt, huntSteps = [], result, journal } = submission;
  const typeErrors = result?.typeErrors ?? [];
  const parts = markPartsOf(submission, weights);
  return {
    ...{ name, state, reason, repairs, late, mark, overrideReason, hunt, parts },
    computedMark: markOf(parts),
    missed: huntSteps.flatMap(({ missed, names }) => missed.map((id) => names[id])),
    uncounted: huntSteps
      .flatMap(({ invalid }) => invalid.map(({ file, name }) => `${file}: ${name}`))
      .slice(0, MOST_LISTED),
    steps: (result?.steps ?? []).map(({ id, score, maxScore, checks, notes = [] }) => ({
      ...{ id, score, maxScore, notes },
      status: firstStatusOf(checks),
      title: course.step(id).title,
      failures: failuresAmong(checks, firstHintsOf(course, id)),
    })),
    practice: journal === undefined ? undefined : practiceOf(journal, steps),
    typeErrors: { count: typeErrors.length, first: typeErrors.slice(0, MOST_LISTED) },
  };
}

export function shownMessage({ message = '' }: CheckResult): string {
  return shortened(message, LONGEST_MESSAGE);
}

function failuresAmong(
  checks: readonly CheckResult[],
  hints: ReadonlyMap<string, string | undefined>,
): ShownFailure[] {
  const failures = new Map<string, ShownFailure>();
  for (const check of checks.filter(({ status }) => status !== 'passed')) {
    const { problem, looksLike } = check.failure ?? {};
    const key = problem?.kind === 'no-answer' ? problem.explanation : check.id;
    const first = failures.get(key) ?? {
      checks: [],
      topics: [],
      status: check.status,
      message: looksLike ? shownMessage(check).replace(DIAGNOSIS, '') : shownMessage(check),
      looksLike,
      // A hint is about the rule, which is no help with code that does not run.
      hint:
        problem?.kind === 'no-answer' && problem.cause !== 'unwritten'
          ? undefined
          : hints.get(check.id),
    };
    failures.set(key, {
      ...first,
      checks: [...first.checks, check.name],
      topics: [...first.topics, check.id, ...(check.mistake ? [check.mistake] : [])],
    });
  }
  return [...failures.values()];
}
