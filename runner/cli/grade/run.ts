import type { Io } from '../../base/io';
import { counted } from '../../base/words';
import { preview } from '../../class/intake/preview';
import { chosenLevel } from '../../class/marking/containment';
import type { Progress } from '../../class/marking/grade-class';
import { deliver, deliverAgain } from '../../class/pipeline/deliver';
import { gradeUploads } from '../../class/pipeline/grade-uploads';
import { openClass } from '../../class/pipeline/open-class';
import type { MarkingOptions } from '../../class/pipeline/options';
import { Course } from '../../course/course';
import type { ContainmentLevel } from '../../sandbox/containment';
import { ProgressLine } from '../progress-line';
import { namedCourse, viewOf } from '../target';
import { withGrader, type GradingOptions } from '../with-grader';
import { printDelivery, printDryRun } from './print';

const PROGRESS_LINES_IN_A_LOG = 10;

export interface GradeOptions extends MarkingOptions, GradingOptions {
  readonly containment?: ContainmentLevel;
  readonly format: string;
  readonly course?: string;
}

export async function gradeDownload(source: string, options: GradeOptions, io: Io): Promise<void> {
  const course = namedCourse(options, io) ?? new Course();
  const opened = await openClass(source, course, options, io.cwd);
  const { out, gradebook } = opened;
  const signal = io.interrupted;
  try {
    if (!out || options.dryRun) {
      const previews = await preview(opened.uploads, opened.wanted, signal);
      return printDryRun(opened, previews, options.format, viewOf({ course }, io), io);
    }
    const level = chosenLevel(options.containment, io.node);
    const results = await withGrader(course, { ...options, level, warm: true }, io, (grader) =>
      withProgress(io, (report) => gradeUploads(opened, options, { grader, out, signal, report })),
    );
    printDelivery(deliver(results, { course, out, gradebook }), options.format, io);
  } finally {
    opened.close();
  }
}

export function markAgain(options: GradeOptions, io: Io): void {
  printDelivery(deliverAgain(options, io.cwd, namedCourse(options, io)), options.format, io);
}

async function withProgress<T>(
  { stderr, interrupted }: Io,
  work: (report: (progress: Progress) => void) => Promise<T>,
): Promise<T> {
  const line = new ProgressLine(stderr, PROGRESS_LINES_IN_A_LOG);
  let latest: Progress = { done: 0, total: 0, reused: 0 };
  try {
    return await work((progress) => {
      latest = progress;
      const { done, total, alone } = progress;
      line.show('Grading', done, total, alone && `trying again alone: ${alone}`);
    });
  } finally {
    line.clear();
    const { done, total, reused } = latest;
    if (interrupted.aborted) {
      stderr.write(`Stopped after ${done} of ${total}. Run the same command to resume.\n`);
    } else if (reused > 0) {
      stderr.write(`Reused ${counted(reused, 'result')} for code that was graded before.\n`);
    }
  }
}
