import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../base/errors';
import { filesUnder } from '../base/files';
import { Course } from '../course/course';
import { isRun } from '../journal/entries';
import { Journal } from '../journal/journal';
import { isCode } from '../solution/file-kinds';
import { isClone } from './kinds-of-folder';
import { newState, STATE_FILE, type State } from './state';

/** Where the learner stands by the journal, or failing that by the files that they have. */
export function rebuiltState(dir: string, course: Course, isNamed: boolean): State {
  const all = new Journal(dir).read().entries;
  const entries = all.filter(({ step }) => course.steps.some(({ id }) => id === step));
  if (!isNamed && all.length > 0 && entries.length === 0) {
    throw new UserError(
      `${join(dir, STATE_FILE)} is damaged, and with it the place of this workspace's course. Name that once, with --course FOLDER.`,
    );
  }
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
  if (
    !isNamed &&
    started.length === 0 &&
    isClone(dir) &&
    filesUnder(join(dir, 'src')).some(isCode)
  ) {
    throw new UserError(
      `The files in ${dir} are of no step of the built-in course. Name their course once, with --course FOLDER.`,
    );
  }
  const revealed = entries.filter(isRun).flatMap(({ check }) => check ?? []);
  return {
    ...newState(started.at(-1) ?? course.steps[0].id, [...new Set(started)], folderOf(course)),
    revealed: [...new Set(revealed)],
  };
}

export function rememberedCourse(state?: State): Course {
  if (state?.course === undefined || existsSync(state.course)) return new Course(state?.course);
  throw new UserError(
    `This workspace's course is no longer at ${state.course}. Name its new place once, with --course FOLDER.`,
  );
}

/** What a workspace remembers of its course. The built-in one moves with the install. */
export function folderOf(course: Course): string | undefined {
  return course.isBuiltIn ? undefined : course.root;
}
