import type { Course, Step } from '../course/course';
import { kataFilesUsedBy } from '../grading/own-tests/imports-of-tests';
import type { OwnTestResult } from '../results/result';
import type { Solution } from '../solution/solution';

export interface Standing {
  readonly course: Course;
  readonly current: Step;
  /** Ids of checks and paths of test files. */
  readonly passed: readonly string[];
  isPassed(step: Step): boolean;
}

/** Whether a test file, which uses these files of the katas, has a say in the light. One of a step that was left unsolved has none. */
export function isInPlay(file: string, uses: readonly string[], standing: Standing): boolean {
  const { course, current, passed } = standing;
  const owners = course.steps.filter((step) => step.files.some((own) => uses.includes(own)));
  return (
    owners.length === 0 ||
    passed.includes(file) ||
    owners.some((step) => step === current || standing.isPassed(step))
  );
}

export function testsInPlay(
  tests: readonly OwnTestResult[],
  solution: Solution,
  standing: Standing,
): OwnTestResult[] {
  return tests.filter(({ kind, file }) =>
    isInPlay(
      file,
      kind === 'jest' ? kataFilesUsedBy(solution, file, standing.course) : [],
      standing,
    ),
  );
}
