import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { packageRoot } from '../../base/package-root';
import type { Step } from '../../course/course';
import type { Grader } from '../../grading/grader';
import { folderOf } from '../../workspace/course-place';
import type { ClassResults, Settings } from '../marking/class-results';
import { gradeClass, type ClassRun } from '../marking/grade-class';
import { gradeSolution } from '../marking/grade-solution';
import { courseHash } from '../marking/hashes';
import { partsOf } from '../marking/weigh';
import { AsGraded } from '../storage/as-graded';
import { GradeStore } from '../storage/grade-store';
import type { OutFolder } from '../storage/out-folder';
import type { OpenClass } from './open-class';
import type { MarkingOptions } from './options';

/** One process judges for all the jobs, and more than this only queue for it. */
const MOST_DEFAULT_JOBS = 8;

interface Run extends Pick<ClassRun, 'signal' | 'report'> {
  readonly grader: Grader;
  readonly out: OutFolder;
}

/** Grades every upload, and keeps each solution as it was graded. */
export async function gradeUploads(
  { title, platform, notes, steps, wanted, uploads, owners }: OpenClass,
  options: MarkingOptions,
  { grader, out, signal, report }: Run,
): Promise<ClassResults> {
  // A fault in the course stops the run here, rather than once for each student.
  for (const step of steps) grader.content.checksOf(step);
  const settings = settingsOf(grader, steps, options);
  out.prepare(partsOf(settings));
  const asGraded = new AsGraded(join(out.path('store'), 'as-graded'), owners);
  const submissions = await gradeClass(uploads, {
    ...{ wanted, settings, signal, report },
    store: new GradeStore(out.path('store'), settings),
    jobs: options.jobs ?? Math.min(availableParallelism(), MOST_DEFAULT_JOBS),
    grade: (solution) => gradeSolution(grader, solution, settings, signal),
    file: (submission, index) => asGraded.add(submission, index),
  });
  asGraded.moveTo(out.path('asGraded'));
  return {
    ...{ title, platform, settings, submissions },
    course: folderOf(grader.course),
    notes: [...notes, ...asGraded.notes.sort()],
  };
}

function settingsOf(grader: Grader, steps: readonly Step[], options: MarkingOptions): Settings {
  const { version } = JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8'));
  return {
    steps: steps.map(({ id }) => id),
    seed: grader.seed,
    timeoutMs: grader.timeoutMs,
    stretch: Boolean(options.stretch),
    isolateSteps: Boolean(options.isolateSteps),
    hunt: Boolean(options.hunt),
    containment: grader.containment.level,
    runnerVersion: String(version),
    nodeVersion: grader.containment.node.version,
    courseHash: courseHash(grader.course),
  };
}
