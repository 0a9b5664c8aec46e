import type { Script } from '../../kit/script';
import type { Failure } from '../../results/failure';
import { explainStop, type Circumstances } from './explain-stop';
import type { Judgement } from '../verdict/judge';
import { leadUp } from './lead-up';
import { problemOf } from './wrong-answer';

/** The first thing that went wrong in a script, with what led up to it. */
export function failureOf(
  script: Script,
  { status, wrong, outcome }: Judgement,
  circumstances: Circumstances,
): Failure {
  const { stop, printed, printedTooMuch } = outcome;
  if (!stop || (status === 'failed' && wrong.length > 0)) {
    return {
      ...leadUp(script, wrong[0].at),
      problem: problemOf(wrong[0]),
      printed,
      printedTooMuch,
    };
  }
  const problem = {
    kind: 'no-answer',
    explanation: explainStop(stop, outcome, circumstances),
  } as const;
  const context = outcome.loading
    ? { calls: [], given: [] }
    : leadUp(script, outcome.at ?? script.statements.length - 1);
  return { ...context, problem, printed, printedTooMuch };
}
