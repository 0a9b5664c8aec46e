import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { shownPath } from '../../base/files';
import type { Io } from '../../base/io';
import { harmless } from '../../base/words';
import { withSolutionsFrom } from '../../class/exports/as-graded';
import { fillGradebook } from '../../class/exports/fill-gradebook';
import type { Gradebook } from '../../class/exports/gradebook';
import type { OutFolder } from '../../class/exports/out-folder';
import { readResults, resultsJson } from '../../class/exports/results-file';
import { classSummary, dryRunSummary, gradebookSummary } from '../../class/exports/summary';
import { writeMarks, writePages } from '../../class/exports/write-outputs';
import { openDownload } from '../../class/intake/download';
import { survey } from '../../class/intake/survey';
import type { Owner } from '../../class/intake/upload';
import type { ClassResults } from '../../class/marking/class-results';
import type { Scheme } from '../../class/marking/scheme';
import { wantedFor } from '../../class/marking/wanted';
import { weighed, weightsOf } from '../../class/marking/weigh';
import { Course } from '../../course/course';
import { paragraphs } from '../../reports/parts';
import { folderOf } from '../../workspace/rebuild-state';
import { print, printJson } from '../cli';
import { namedCourse, viewOf } from '../target';
import { gradeUploads } from './grade-uploads';
import { gradebookOf, outFolderOf } from './instructor-files';
import type { GradeOptions } from './options';

export async function gradeDownload(source: string, options: GradeOptions, io: Io): Promise<void> {
  const course = namedCourse(options, io) ?? new Course();
  const steps = options.steps ? course.stepsNamed(options.steps) : course.steps;
  const wanted = wantedFor(course, steps);
  const out = options.dryRun && !options.out ? undefined : outFolderOf(options, source, io);
  const path = resolve(io.cwd, source);
  const { platform, uploads, notes, close } = await openDownload(path, wanted, out?.realPath);
  try {
    const whole = { title: basename(path), platform, notes };
    const owners = uploads.map(({ owner }) => owner);
    // A slip in the instructor's files shows now, and not after an hour of grading.
    const gradebook = gradebookOf(options, owners, platform, io);
    const parts = { steps: steps.map(({ id }) => id), hunt: Boolean(options.hunt) };
    if (out) weightsOf(schemeOf(out, course, owners), parts);

    if (!out || options.dryRun) {
      const roll = { ...whole, submissions: await survey(uploads, wanted, io.interrupted) };
      if (options.format === 'json') return printJson(io, { format: 1, ...roll });
      const view = viewOf({ course }, io);
      const matching =
        gradebook && gradebookSummary(fillGradebook(gradebook, owners, platform), view, true);
      return print(io, paragraphs(dryRunSummary(roll, view), matching));
    }
    const graded = await gradeUploads({ course, steps, uploads, out }, options, io);
    const results = {
      ...whole,
      ...graded,
      course: folderOf(course),
      notes: [...notes, ...graded.notes],
    };
    deliver(results, { course, out, gradebook }, options, io);
  } finally {
    close();
  }
}

/** Works the marks out again from the stored results, and runs no code. */
export function markAgain(options: GradeOptions, io: Io): void {
  const out = outFolderOf(options, undefined, io);
  const stored = readResults(out.path('results'));
  const course = namedCourse(options, io) ?? new Course(stored.course);
  course.stepsNamed(stored.settings.steps);
  const gradebook = gradebookOf(options, stored.submissions, stored.platform, io);
  const submissions = withSolutionsFrom(out.path('asGraded'), stored.submissions);
  deliver({ ...stored, submissions }, { course, out, gradebook }, options, io);
}

function schemeOf(out: OutFolder, course: Course, owners: readonly Owner[]): Scheme {
  return out.readScheme({ stepId: (name) => course.step(name).id, owners });
}

interface Destination {
  readonly course: Course;
  readonly out: OutFolder;
  readonly gradebook?: Gradebook;
}

function deliver(
  graded: ClassResults,
  { course, out, gradebook }: Destination,
  options: GradeOptions,
  io: Io,
): void {
  const results = weighed(graded, schemeOf(out, course, graded.submissions));
  const filled = gradebook && fillGradebook(gradebook, results.submissions, results.platform);
  writeMarks(out, results, filled?.bytes);
  writePages(out, results, course);

  const view = viewOf({ course }, io);
  const shown = (name: Parameters<OutFolder['path']>[0]): string =>
    harmless(shownPath(io.cwd, out.path(name)));
  const isStale = !filled && existsSync(out.path('gradebook'));
  const aboutGradebook = paragraphs(
    filled && gradebookSummary(filled, view),
    isStale &&
      view.paint.yellow(
        `${shown('gradebook')} is from an earlier run: do not import it. Add --gradebook to renew it.`,
      ),
  );
  if (options.format === 'json') {
    io.stdout.write(resultsJson(results));
    if (aboutGradebook) io.stderr.write(`${aboutGradebook}\n`);
    return;
  }
  const files = [
    `Report     ${shown('report')}`,
    `Marks      ${shown('marks')}`,
    ...(filled ? [`Gradebook  ${shown('gradebook')}`] : []),
    `Feedback   ${shown('feedbackZip')}`,
    `Weights    ${shown('scheme')}, which also takes overrides`,
  ];
  print(io, paragraphs(classSummary(results, view), files.join('\n'), aboutGradebook));
}
