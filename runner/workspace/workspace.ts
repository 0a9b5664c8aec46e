import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf, messageOf, UserError } from '../base/errors';
import { findUp } from '../base/package-root';
import type { Course, Step } from '../course/course';
import type { Action } from '../journal/entries';
import { Journal } from '../journal/journal';
import { changedPaths, type Files } from '../journal/snapshot';
import { decoded, readSolution, readSolutionBytes } from '../solution/read-solution';
import type { Solution } from '../solution/solution';
import { addFile } from './add-file';
import { stepFilesFor, type StepFiles } from './add-step-files';
import { linkPackages } from './link-packages';
import { progressAfter } from './progress-after';
import { folderOf, rebuiltState, rememberedCourse } from './rebuild-state';
import { replaceFiles } from './replace-files';
import { scaffold } from './scaffold';
import {
  keepDamagedState,
  newState,
  readSpareState,
  readState,
  STATE_DIR,
  STATE_FILE,
  writeState,
  type State,
} from './state';

/** Takes word of something that went wrong and was got round. */
export type Tell = (note: string) => void;

export function isWorkspace(dir: string): boolean {
  return existsSync(join(dir, STATE_DIR));
}

/** The workspace at or above the folder, else the place of the default one. */
export function defaultWorkspaceDir(cwd: string): string {
  return findUp(cwd, STATE_DIR) ?? join(cwd, 'workspace');
}

/** A learner's folder: their code, their tests, and how far they are. */
export class Workspace {
  readonly journal: Journal;
  private isUnsaved = false;

  private constructor(
    readonly dir: string,
    readonly course: Course,
    private known: State,
    public tell: Tell = () => undefined,
  ) {
    this.journal = new Journal(dir);
  }

  /** On the course that it remembers, unless another is given. Damaged state is rebuilt. */
  static open(dir: string, named?: Course, tell?: Tell): Workspace {
    const state = readState(dir) ?? readSpareState(dir);
    const course = named ?? rememberedCourse(state);
    linkPackages(dir);
    const known = state ?? rebuiltState(dir, course, named !== undefined);
    const workspace = new Workspace(dir, course, known, tell);
    workspace.reload();
    if (known.course !== undefined && !existsSync(known.course))
      workspace.update(() => ({ course: folderOf(course) }));
    // Its making was cut short.
    if (workspace.state.started.length === 0) workspace.start(workspace.current);
    return workspace;
  }

  /** Makes one, at the course's first step unless given another. Files that are there stay as they are. */
  static create(dir: string, course: Course, first: Step = course.steps[0]): Workspace {
    scaffold(dir, course);
    linkPackages(dir);
    const state = newState(first.id, [], folderOf(course));
    writeState(dir, state);
    const workspace = new Workspace(dir, course, state);
    workspace.start(first);
    return workspace;
  }

  get state(): Readonly<State> {
    return this.known;
  }

  /** If the course has lost the step, the last one that was started and is still there. */
  get current(): Step {
    const { steps } = this.course;
    return (
      steps.find(({ id }) => id === this.known.current) ??
      steps.findLast(({ id }) => this.known.started.includes(id)) ??
      steps[0]
    );
  }

  get started(): Step[] {
    return this.course.steps.filter(
      (step) => step === this.current || this.known.started.includes(step.id),
    );
  }

  /** The step after the current one. */
  get next(): Step | undefined {
    return this.course.steps[this.course.steps.indexOf(this.current) + 1];
  }

  get passed(): readonly string[] {
    return this.known.passed;
  }

  /** What the step scored when it was last graded. */
  scoreOf(step: Step): { score: number; maxScore: number } | undefined {
    return Object.hasOwn(this.known.scores, step.id) ? this.known.scores[step.id] : undefined;
  }

  isPassed(step: Step): boolean {
    const graded = this.scoreOf(step);
    return graded !== undefined && graded.score === graded.maxScore;
  }

  solution(): Solution {
    return readSolution(this.dir);
  }

  files(): Files {
    return readSolutionBytes(this.dir);
  }

  /** Makes the step the current one, and adds the files that it needs. It overwrites nothing. */
  start(step: Step): StepFiles {
    const before = this.files();
    const isNew = !this.known.started.includes(step.id);
    const { files, added, filledIn, stubs } = stepFilesFor(decoded(before), step, isNew);
    const written = [...files.keys()].filter((path) =>
      addFile(this.dir, path, files.get(path) ?? ''),
    );
    if (isNew || step !== this.current || written.length > 0) {
      const action = this.orNote(() =>
        this.journal.addAction({ kind: 'start', step: step.id }, before, this.files()),
      );
      this.enter(step, action);
    }
    const wasWritten = (path: string): boolean => written.includes(path);
    return { added: added.filter(wasWritten), filledIn: filledIn.filter(wasWritten), stubs };
  }

  /** Makes the learner's files these, after a snapshot that undo can return to. Gives the paths that changed. */
  replace(
    kind: Exclude<Action['kind'], 'start'>,
    files: Files,
    step: Step = this.current,
  ): string[] {
    const from = step === this.current ? undefined : this.current.id;
    return replaceFiles(this.dir, files, (before) => {
      if (!from && kind !== 'undo' && changedPaths(before, files).length === 0) return;
      this.enter(step, this.journal.addAction({ kind, step: step.id, from }, before, files));
    });
  }

  /** Takes in what another runner has saved. */
  reload(): void {
    if (this.isUnsaved) return;
    const stored = readState(this.dir);
    if (stored) return void (this.known = stored);
    if (!existsSync(this.dir))
      throw new UserError(`${this.dir} is gone. Run kata again where your workspace is now.`);
    this.orNote(() => keepDamagedState(this.dir));
    this.save();
    this.tell(
      `${STATE_FILE} was missing or damaged, and has been rebuilt: you are at ${this.current.id}. Your code is as it was.`,
    );
  }

  update(change: (state: Readonly<State>) => Partial<State>): void {
    this.reload();
    const changed = { ...this.known, ...change(this.known) };
    if (!this.isUnsaved && JSON.stringify(changed) === JSON.stringify(this.known)) return;
    this.known = changed;
    this.save();
  }

  /** For keeping records, which a full or read-only disk must not turn into a lost verdict. */
  orNote<T>(write: () => T): T | undefined {
    try {
      return write();
    } catch (error) {
      if (!codeOf(error)) throw error;
      const isFull = ['ENOSPC', 'EDQUOT'].includes(codeOf(error) ?? '');
      const cause = isFull ? 'the disk is full. Free some space' : messageOf(error).split(',')[0];
      this.tell(
        `Progress and history cannot be saved in ${STATE_DIR}: ${cause}. Your code is as it was.`,
      );
      return undefined;
    }
  }

  private save(): void {
    this.isUnsaved = true;
    this.orNote(() => {
      writeState(this.dir, this.known);
      this.isUnsaved = false;
    });
  }

  private enter(step: Step, action?: Action): void {
    this.update((state) => ({
      current: step.id,
      started: [...new Set([...state.started, step.id])],
      ...(action && progressAfter(action, state)),
    }));
  }
}
