import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Io } from '../../base/io';
import { packageRoot } from '../../base/package-root';
import { counted } from '../../base/words';
import { AsGraded } from '../../class/exports/as-graded';
import type { OutFolder } from '../../class/exports/out-folder';
import { ProgressLine } from '../../class/exports/progress-line';
import type { Upload } from '../../class/intake/upload';
import type { Settings, Submission } from '../../class/marking/class-results';
import { chosenLevel } from '../../class/marking/containment';
import { courseHash } from '../../class/marking/fingerprints';
import { gradeClass } from '../../class/marking/grade-class';
import { gradeSolution } from '../../class/marking/grade-solution';
import { GradeStore } from '../../class/marking/grade-store';
import { wantedFor } from '../../class/marking/wanted';
import { partsOf } from '../../class/marking/weigh';
import type { Course, Step } from '../../course/course';
import type { Grader } from '../../grading/grader';
import { withGrader } from '../with-grader';
import type { GradeOptions } from './options';

/** One process judges for all the jobs, and more than this only queue for it. */
const MOST_DEFAULT_JOBS = 8;

interface Work {
  readonly course: Course;
  readonly steps: readonly Step[];
  readonly uploads: readonly Upload[];
  readonly out: OutFolder;
}

/** Grades with one warm grader, and shows the progress. */
export function gradeUploads(
  { course, steps, uploads, out }: Work,
  options: GradeOptions,
  io: Io,
): Promise<{ settings: Settings; submissions: Submission[]; notes: string[] }> {
  const level = chosenLevel(options.containment, io.node);
  return withGrader(course, { ...options, level, warm: true }, io, async (grader) => {
    // A fault in the course stops the run here, rather than once for each student.
    for (const step of steps) grader.content.checksOf(step);
    const settings = settingsOf(grader, steps, options);
    out.prepare(partsOf(settings));
    const owners = uploads.map(({ owner }) => owner);
    const asGraded = new AsGraded(join(out.path('store'), 'as-graded'), owners);
    const progress = new ProgressLine(io.stderr, uploads.length);
    try {
      const submissions = await gradeClass(uploads, {
        wanted: wantedFor(course, steps),
        settings,
        store: new GradeStore(out.path('store'), settings),
        jobs: options.jobs ?? Math.min(availableParallelism(), MOST_DEFAULT_JOBS),
        signal: io.interrupted,
        grade: (solution) => gradeSolution(grader, solution, settings, io.interrupted),
        file: (submission, index) => asGraded.add(submission, index),
        report: (latest) => progress.show(latest),
      });
      asGraded.moveTo(out.path('asGraded'));
      return { settings, submissions, notes: asGraded.notes.sort() };
    } finally {
      progress.clear();
      const { done, total, reused } = progress.latest;
      if (io.interrupted.aborted) {
        io.stderr.write(`Stopped after ${done} of ${total}. Run the same command to resume.\n`);
      } else if (reused > 0) {
        io.stderr.write(`Reused ${counted(reused, 'result')} for code that was graded before.\n`);
      }
    }
  });
}

function settingsOf(grader: Grader, steps: readonly Step[], options: GradeOptions): Settings {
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
