import { UserError } from '../../base/errors';
import type { MarkedSubmission } from '../marked-class';
import type { ClassResults, Settings, WeighedResults } from './class-results';
import { HUNT, SCHEME_FILE, type Scheme } from './scheme';
import { rounded } from '../../base/typed-number';

type Weights = WeighedResults['weights'];
type Parts = Pick<Settings, 'steps' | 'hunt'>;

/** What a mark is made of. */
export function partsOf({ steps, hunt }: Parts): string[] {
  return hunt ? [...steps, HUNT] : [...steps];
}

export function weightsOf(scheme: Scheme, parts: Parts): Weights {
  const weights = partsOf(parts).map((part) => [part, scheme.weights.get(part) ?? 1] as const);
  if (weights.some(([, weight]) => weight > 0)) return Object.fromEntries(weights);
  throw new UserError(`${SCHEME_FILE} gives every graded step the weight 0. Raise at least one.`);
}

/** Turns scores into marks. It runs no code, so it can be done again after any edit. */
export function weighed(results: ClassResults, scheme: Scheme): WeighedResults {
  const weights = weightsOf(scheme, results.settings);
  const submissions = results.submissions.map((submission) => {
    const computedMark = markOf(markPartsOf(submission, weights));
    const override = scheme.overrides.get(submission.name);
    const mark = override?.mark ?? computedMark;
    return { ...submission, computedMark, mark, overrideReason: override?.reason };
  });
  return { ...results, weights, submissions };
}

/** A step or the hunt, with what it adds to a mark. */
export interface MarkPart {
  readonly id: string;
  readonly score: number;
  readonly maxScore: number;
  readonly weight: number;
}

export function markPartsOf({ result, hunt }: MarkedSubmission, weights: Weights = {}): MarkPart[] {
  if (!result) return [];
  const hunted = hunt?.total ? [{ id: HUNT, score: hunt.caught, maxScore: hunt.total }] : [];
  return [...result.steps, ...hunted].map(({ id, score, maxScore }) => ({
    id,
    score,
    maxScore,
    weight: weights[id] ?? 1,
  }));
}

export function markOf(parts: readonly MarkPart[]): number | undefined {
  const possible = parts.reduce((sum, { weight }) => sum + weight, 0);
  const earned = parts.reduce(
    (sum, { weight, score, maxScore }) => sum + weight * (score / maxScore),
    0,
  );
  return possible > 0 ? rounded((100 * earned) / possible) : undefined;
}
