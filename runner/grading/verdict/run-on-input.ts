import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../base/errors';
import { listed } from '../../base/words';
import type { Step } from '../../course/course';
import { Script } from '../../kit/script';
import type { Failure } from '../../results/failure';
import type { Solution } from '../../solution/solution';
import { isUnfinished } from '../explain/explain-stop';
import type { Grader } from '../grader';

export type RunResult =
  | { readonly output: string; readonly printed?: string }
  /** `refusal` is the message of an Error that the solution threw on purpose. */
  | { readonly failure: Failure; readonly refusal?: string };

const runFile = (step: Step): string => join(step.dir, 'run.ts');

export function assertRunnable(grader: Grader, step: Step): void {
  if (existsSync(runFile(step))) return;
  const runnable = grader.course.steps
    .filter((other) => existsSync(runFile(other)))
    .map(({ id }) => id);
  throw new UserError(
    `${step.id} takes no input to run on.${runnable.length > 0 ? ` Try ${listed(runnable, 'or')}.` : ''}`,
  );
}

/** Gives the input to the solution, as the step's run.ts says. */
export async function runOnInput(
  grader: Grader,
  step: Step,
  solution: Solution,
  input: string,
  signal?: AbortSignal,
): Promise<RunResult> {
  const { run } = grader.content.modules.load(runFile(step));
  if (typeof run !== 'function')
    throw new UserError(`${runFile(step)} must export a function named run.`);
  const script = new Script();
  // Nothing is expected but text: any other value is shown against this description.
  script.expect<unknown>(run(input)).toEqual('some text');
  const attempt = grader.attempt(solution, signal);
  try {
    const [judgement] = await attempt.runScripts([script], [step]);
    const {
      seen: [output],
      stop,
      printed,
    } = judgement.outcome;
    if (!stop && typeof output === 'string') return { output, printed };
    const failure = attempt.failureIn(script, judgement, [step]);
    const isRefusal =
      stop?.kind === 'threw' &&
      judgement.status === 'failed' &&
      !isUnfinished(stop) &&
      !/^(Type|Range|Reference)Error/.test(stop.thrown.text);
    return { failure, refusal: isRefusal ? stop.thrown.text.replace(/^Error: /, '') : undefined };
  } finally {
    await attempt.close();
  }
}
