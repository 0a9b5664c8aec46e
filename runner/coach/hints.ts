import type { Step } from '../course/course';
import type { CourseContent } from '../course/course-content';
import { hintsOf, hintsOfCheck, REFACTORING } from '../course/hints';
import type { CheckResult, OwnTestResult } from '../results/result';
import type { Workspace } from '../workspace/workspace';

export interface Hints {
  /** The id of the failing check. Absent when all pass, and the hints are for refactoring. */
  readonly check?: string;
  readonly name: string;
  readonly mistake?: string;
  /** Those given so far, the gentlest first. */
  readonly given: readonly string[];
  readonly total: number;
}

const FOR_ANY_FAILURE = [
  'Work the case out by hand, then follow your code on it. Where do the two part?',
  'Write a smaller test that fails for the same reason, and pass that first.',
];
const FOR_AMBER =
  'The code has to load and finish before its answer can be judged. Mend what the message names first.';
const FOR_ANY_GREEN = 'Is anything written twice? Does each name say what it is for?';

export function refactoringPrompts(step: Step): string[] {
  const prompts = hintsOf(step).get(REFACTORING) ?? [];
  return prompts.length > 0 ? prompts : [FOR_ANY_GREEN];
}

export function hintsForOwnTest({ name }: OwnTestResult): Hints {
  const given = [
    "No case that the course has shown you fails. Work out your test's answer by hand, from the lesson's rules.",
    'If the test is right, it is ahead of the course: write the code, or make it a `test.skip` for now.',
  ];
  return { name, given, total: given.length };
}

/** One hint more than last time, for as long as the failure is the same. */
export function nextHint(
  workspace: Workspace,
  content: CourseContent,
  failure?: CheckResult,
): Hints {
  const all = failure ? hintsFor(failure, content) : refactoringPrompts(workspace.current);
  const subject = failure
    ? `${failure.id} ${failure.status} ${failure.mistake ?? ''}`.trim()
    : workspace.current.id;
  const { hints } = workspace.state;
  const given = Math.min(all.length, (hints?.check === subject ? hints.given : 0) + 1);
  workspace.update(() => ({ hints: { check: subject, given } }));
  return {
    check: failure?.id,
    name: failure?.name ?? REFACTORING,
    mistake: failure?.mistake,
    given: all.slice(0, given),
    total: all.length,
  };
}

function hintsFor({ id, status, mistake }: CheckResult, content: CourseContent): string[] {
  const step = content.course.step(id.split('/')[0]);
  const check = content.checksOf(step, true).find((known) => known.id === id);
  const written = check ? hintsOfCheck(check) : [];
  const diagnosed = mistake ? content.mistakesOf(step).filter((known) => known.id === mistake) : [];
  return [
    ...(status === 'failed' ? [] : [FOR_AMBER]),
    ...diagnosed.map(({ hint }) => hint),
    ...(written.length > 0 ? written : FOR_ANY_FAILURE),
  ];
}
