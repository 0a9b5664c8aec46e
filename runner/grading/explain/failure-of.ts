import type { Script } from '../../kit/script';
import type { Failure } from '../../results/failure';
import { causeOf, explainStop, placeOf, type Circumstances } from './explain-stop';
import type { Judgement } from '../verdict/judge';
import { leadUp } from './lead-up';
import { problemOf } from './wrong-answer';

const NO_REFUSAL =
  "This call should be refused, but what it threw is no refusal.\nCheck the input yourself, and then: throw new Error('what is wrong')";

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
  const wasToRefuse = script.statements[outcome.at ?? -1]?.expectation?.kind === 'refusal';
  const isSlip = wasToRefuse && causeOf(stop) === 'threw' && !outcome.loading;
  const problem = {
    kind: 'no-answer',
    explanation: explainStop(stop, outcome, circumstances) + (isSlip ? `\n${NO_REFUSAL}` : ''),
    cause: isSlip ? 'slip-for-refusal' : causeOf(stop),
    at: placeOf(stop, circumstances),
  } as const;
  const context = outcome.loading
    ? { calls: [], given: [] }
    : leadUp(script, outcome.at ?? script.statements.length - 1);
  return { ...context, problem, printed, printedTooMuch };
}
