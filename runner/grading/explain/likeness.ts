import { hashOf } from '../../base/hash';
import { isUnfinished } from './explain-stop';
import { answerKey, type Judgement } from '../verdict/judge';

/** How a solution went wrong on one case, in a form that two solutions can be compared by. */
export interface Symptom {
  /** The statement of the first wrong answer; Infinity when there is none. */
  readonly at: number;
  readonly first?: string;
  readonly all?: string;
  /** The statement from which on nothing is known, since the code for it is still to be written. */
  readonly unknownFrom: number;
}

export interface Likeness {
  /** Of the cases on which either is wrong, the share on which both give the same first wrong answer. */
  readonly share: number;
  /** The cases on which all their wrong answers are the same. */
  readonly identical: number;
}

export function symptomOf({ wrong, outcome }: Judgement): Symptom {
  const stoppedAt = outcome.at ?? 0;
  const faults = wrong.map((answer) => ({ at: answer.at, answer: answerKey(answer) }));
  const unfinished = isUnfinished(outcome.stop);
  if (outcome.stop && !unfinished) faults.push({ at: stoppedAt, answer: outcome.stop.kind });
  const unknownFrom = unfinished ? stoppedAt : Infinity;
  if (faults.length === 0) return { at: Infinity, unknownFrom };
  return {
    at: faults[0].at,
    first: hashOf(JSON.stringify(faults[0])),
    all: hashOf(JSON.stringify(faults)),
    unknownFrom,
  };
}

/** Over the cases that both have been put to. */
export function likenessOf<Case>(
  learners: ReadonlyMap<Case, Symptom>,
  mistakes: ReadonlyMap<Case, Symptom>,
): Likeness {
  const pairs = [...learners].flatMap(([shown, learner]) => {
    const mistake = mistakes.get(shown);
    return mistake ? [[learner, mistake]] : [];
  });
  const telling = pairs.filter(
    ([learner, mistake]) => learner.first || mistake.at < learner.unknownFrom,
  );
  const shared = telling.filter(([learner, mistake]) => learner.first === mistake.first).length;
  return {
    share: shared / Math.max(1, telling.length),
    identical: telling.filter(([learner, mistake]) => learner.all === mistake.all).length,
  };
}
