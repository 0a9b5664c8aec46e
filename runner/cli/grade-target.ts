import type { Io } from '../base/io';
import type { Step } from '../course/course';
import type { Result } from '../results/result';
import { decoded } from '../solution/read-solution';
import type { Target } from './target';
import { withGrader, type GradingOptions } from './with-grader';

/** Grades a target once. A workspace remembers the result. */
export function gradeTarget(
  target: Target,
  steps: readonly Step[],
  options: GradingOptions & { stretch?: boolean },
  io: Io,
): Promise<Result> {
  const settings = { stretch: options.stretch, ownTests: true, signal: io.interrupted };
  return withGrader(target.course, options, io, async (grader) => {
    if (target.dir !== undefined) {
      // Read once, so that the snapshot is of what was graded.
      const files = target.workspace?.files();
      const solution = files ? decoded(files) : target.solution(steps[0]);
      const result = await grader.grade(solution, steps, settings);
      target.workspace?.record(result, files);
      return result;
    }
    // Each step has a reference of its own.
    const results: Result[] = [];
    for (const step of steps)
      results.push(await grader.grade(target.solution(step), [step], settings));
    return grader.result(
      results.flatMap((result) => result.steps),
      results.flatMap((result) => result.typeErrors),
    );
  });
}
