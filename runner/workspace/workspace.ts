import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findUp } from '../base/package-root';
import { Course, type Step } from '../course/course';
import { Journal } from '../journal/journal';
import { factsOf } from '../journal/run-facts';
import type { Files } from '../journal/snapshot';
import type { Result } from '../results/result';
import { readSolution, readSolutionBytes } from '../solution/read-solution';
import type { Solution } from '../solution/solution';
import { addStepFiles, type StepFiles } from './add-step-files';
import { linkPackages } from './link-packages';
import { scaffold } from './scaffold';
import { readState, STATE_DIR, writeState, type State } from './state';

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

  private constructor(
    readonly dir: string,
    readonly course: Course,
    private state: State,
  ) {
    this.journal = new Journal(dir);
  }

  /** On the course that it remembers, unless another is given. */
  static open(dir: string, course?: Course): Workspace {
    const state = readState(dir);
    linkPackages(dir);
    return new Workspace(dir, course ?? new Course(state.course), state);
  }

  /** Makes one, at the course's first step unless given another. Files that are there stay as they are. */
  static create(dir: string, course: Course, first: Step = course.steps[0]): Workspace {
    scaffold(dir, course);
    linkPackages(dir);
    const remembered = course.isBuiltIn ? undefined : course.root;
    const workspace = new Workspace(dir, course, {
      format: 1,
      current: first.id,
      started: [],
      scores: {},
      course: remembered,
    });
    workspace.start(first);
    return workspace;
  }

  get current(): Step {
    return this.course.steps.find(({ id }) => id === this.state.current) ?? this.course.steps[0];
  }

  get started(): Step[] {
    return this.course.steps.filter(
      (step) => step === this.current || this.state.started.includes(step.id),
    );
  }

  /** The step after the current one. */
  get next(): Step | undefined {
    return this.course.steps[this.course.steps.indexOf(this.current) + 1];
  }

  /** What the step scored when it was last graded. */
  scoreOf(step: Step): { score: number; maxScore: number } | undefined {
    return Object.hasOwn(this.state.scores, step.id) ? this.state.scores[step.id] : undefined;
  }

  solution(): Solution {
    return readSolution(this.dir);
  }

  files(): Files {
    return readSolutionBytes(this.dir);
  }

  start(step: Step): StepFiles {
    const files = addStepFiles(this.dir, step, !this.state.started.includes(step.id));
    this.update({ current: step.id, started: [...new Set([...this.state.started, step.id])] });
    return files;
  }

  /** Remembers the scores, and journals the run on the files that were graded. */
  record(result: Result, files: Files = this.files()): void {
    this.journal.addRun(files, factsOf(result, this.current.id));
    const scores = result.steps.map(({ id, score, maxScore }) => [id, { score, maxScore }]);
    this.update({ scores: { ...this.state.scores, ...Object.fromEntries(scores) } });
  }

  private update(changes: Partial<State>): void {
    this.state = { ...this.state, ...changes };
    writeState(this.dir, this.state);
  }
}
