import { listed } from '../../base/words';
import { filesOf, type Step } from '../../course/course';
import { stackedReferences } from '../../course/references';
import type { Grader } from '../../grading/grader';
import { hunt } from '../../grading/hunt/hunt';
import { OwnTests } from '../../grading/own-tests/own-tests';
import type { CheckResult, StepResult } from '../../results/result';
import { filtered, overlaid, type Solution } from '../../solution/solution';
import type { Grade, Settings } from './class-results';

export interface Trial {
  readonly grade: Grade;
  /** Whether anything in it may be owed to a busy machine. */
  readonly isDoubtful: boolean;
}

export async function gradeSolution(
  grader: Grader,
  solution: Solution,
  settings: Settings,
  signal: AbortSignal,
): Promise<Trial> {
  const { stretch, isolateSteps } = settings;
  const steps = grader.course.stepsNamed(settings.steps);
  const plain = await grader.grade(solution, steps, { stretch, signal });
  const tried = [...plain.steps];
  const kept = [...plain.steps];
  for (const [index, step] of steps.entries()) {
    const own = plain.steps[index];
    if (!isolateSteps || own.status === 'passed' || earlierFiles(step).length === 0) continue;
    const options = { stretch, signal, types: false };
    const [isolated] = (await grader.grade(onReferences(solution, step), [step], options)).steps;
    tried.push(isolated);
    if (isolated.score > own.score) kept[index] = withNote(isolated, step, own);
  }
  const isolatedSteps = kept.filter((step) => !plain.steps.includes(step)).map(({ id }) => id);
  const hunted = settings.hunt ? await huntWith(grader, solution, steps, signal) : undefined;
  return {
    grade: {
      result: grader.result(kept, plain.typeErrors),
      ...(isolateSteps && { isolatedSteps }),
      ...hunted?.grade,
    },
    isDoubtful: hunted?.timedOut || tried.some(({ checks }) => checks.some(mayBeOwedToLoad)),
  };
}

/** A timeout, or a process that died: a system that is short of memory ends any that it likes. */
function mayBeOwedToLoad({ status, failure }: CheckResult): boolean {
  const problem = failure?.problem;
  return status === 'timeout' || (problem?.kind === 'no-answer' && problem.cause === 'crashed');
}

async function huntWith(
  grader: Grader,
  solution: Solution,
  steps: readonly Step[],
  signal: AbortSignal,
): Promise<{ grade: Pick<Grade, 'hunt' | 'huntSteps'>; timedOut: boolean }> {
  const { content, containment, timeoutMs } = grader;
  // A Jest process of their own: in a shared one, a student's tests could read or upset the next's.
  const ownTests = new OwnTests(content, containment, timeoutMs, grader.attempt.bind(grader));
  let timedOut = false;
  try {
    const options = { signal, onTimeout: () => (timedOut = true) };
    const { steps: huntSteps } = await hunt({ content, ownTests }, solution, steps, options);
    const caught = huntSteps.flatMap((step) => step.caught).length;
    const total = caught + huntSteps.flatMap((step) => step.missed).length;
    return { grade: { hunt: { caught, total }, huntSteps }, timedOut };
  } finally {
    await ownTests.close();
  }
}

function earlierFiles(step: Step): string[] {
  return filesOf(step).filter((file) => !step.files.includes(file));
}

/** The references' helper modules come along, since their kata files import them. */
function onReferences(solution: Solution, step: Step): Solution {
  const references = filtered(stackedReferences(step.needs), (file) => !step.files.includes(file));
  return overlaid(solution, references);
}

function withNote(isolated: StepResult, step: Step, own: StepResult): StepResult {
  const note =
    `Graded on top of the reference ${listed(earlierFiles(step))}. ` +
    `With the submission's own, the score was ${own.score} of ${own.maxScore}.`;
  return { ...isolated, notes: [...(own.notes ?? []), note] };
}
