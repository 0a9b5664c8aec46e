import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Course } from '../course/course';
import { isRun } from '../journal/entries';
import type { Journal } from '../journal/journal';
import { newState, type State } from './state';

/** Where the learner stands by the journal, or failing that by the files that they have. */
export function rebuiltState(dir: string, course: Course, journal: Journal): State {
  const entries = journal
    .read()
    .entries.filter(({ step }) => course.steps.some(({ id }) => id === step));
  const actions = entries.filter((entry) => !isRun(entry));
  const visited = (actions.length > 0 ? actions : entries).map(({ step }) => step);
  const has = (file: string): boolean =>
    ['src', ''].some((folder) => existsSync(join(dir, folder, file)));
  const begun = course.steps
    .filter((step) => step.files.every(has))
    .filter(({ files, needs }) =>
      files.some((file) => !needs.some((need) => need.files.includes(file))),
    )
    .map(({ id }) => id);
  const started = visited.length > 0 ? visited : begun;
  const revealed = entries.filter(isRun).flatMap(({ check }) => check ?? []);
  return {
    ...newState(started.at(-1) ?? course.steps[0].id, [...new Set(started)], folderOf(course)),
    revealed: [...new Set(revealed)],
  };
}

/** What a workspace remembers of its course. The built-in one moves with the install. */
export function folderOf(course: Course): string | undefined {
  return course.isBuiltIn ? undefined : course.root;
}
