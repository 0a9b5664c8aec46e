import { Course } from '../../course/course';
import { fillGradebook, type FilledGradebook } from '../gradebook/fill-gradebook';
import type { Gradebook } from '../gradebook/gradebook';
import type { ClassResults, WeighedResults } from '../marking/class-results';
import { weighed } from '../marking/weigh';
import { writeMarks, writePages } from '../outputs/write-outputs';
import { withIdentical } from '../similarity/identical';
import { withSolutionsFrom } from '../storage/as-graded';
import type { OutFolder } from '../storage/out-folder';
import { readResults } from '../storage/results-file';
import { gradebookOf, outFolderOf, schemeOf } from './instructor-files';
import type { MarkingOptions } from './options';

interface Destination {
  readonly course: Course;
  readonly out: OutFolder;
  readonly gradebook?: Gradebook;
}

export interface Delivery extends Omit<Destination, 'gradebook'> {
  readonly results: WeighedResults;
  readonly filled?: FilledGradebook;
}

/** Turns results into marks, and writes the marks, the report and the feedback. */
export function deliver(graded: ClassResults, { course, out, gradebook }: Destination): Delivery {
  const scheme = schemeOf(out, course, graded.submissions);
  const results = weighed(withIdentical(graded, course), scheme);
  const filled = gradebook && fillGradebook(gradebook, results.submissions, results.platform);
  writeMarks(out, results, filled?.bytes);
  writePages(out, results, course);
  return { course, out, results, filled };
}

/** Works the marks out again from the stored results, and runs no code. */
export function deliverAgain(options: MarkingOptions, cwd: string, named?: Course): Delivery {
  const out = outFolderOf(options, undefined, cwd);
  const stored = readResults(out.path('results'));
  const course = named ?? new Course(stored.course);
  course.stepsNamed(stored.settings.steps);
  const gradebook = gradebookOf(options, stored.submissions, stored.platform, cwd);
  const submissions = withSolutionsFrom(out.path('asGraded'), stored.submissions);
  return deliver({ ...stored, submissions }, { course, out, gradebook });
}
