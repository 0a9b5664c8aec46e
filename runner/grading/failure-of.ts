import type { Script } from '../kit/script';
import type { Failure } from '../results/failure';
import { explainStop, type Circumstances } from './explain-stop';
import type { Judgement } from './judge';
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

function leadUp(script: Script, at: number): Pick<Failure, 'calls' | 'given'> {
  const failingStep = script.statements[at]?.step ?? 0;
  const pictures = script.pictures.filter(
    ({ step, after }) =>
      after <= at || (step === failingStep && !script.statements[at].expectation),
  );
  const latest = [...new Map(pictures.map((picture) => [picture.title, picture])).values()];
  // A picture stands for the step that drew it, and a redrawn one for all that came before.
  const redrawnAt = Math.max(
    0,
    ...latest
      .filter((last) => pictures.find(({ title }) => title === last.title) !== last)
      .map(({ after }) => after),
  );
  const isDrawn = (step: number): boolean => pictures.some((picture) => picture.step === step);
  const earlier = script.statements
    .slice(redrawnAt, at)
    .filter(({ step, expectation }) =>
      expectation ? expectation.kind === 'refusal' : !isDrawn(step),
    );
  return {
    calls: [...earlier, ...script.statements.slice(at, at + 1)].map(({ keptAs, expression }) =>
      keptAs ? `${keptAs} = ${expression.brief}` : expression.brief,
    ),
    given: latest.map(({ title, rows, legend }) => ({ title, rows, legend })),
  };
}
