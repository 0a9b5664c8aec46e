import { basename, resolve } from 'node:path';
import type { Course, Step } from '../../course/course';
import type { Gradebook } from '../gradebook/gradebook';
import { openDownload, type Download } from '../intake/download';
import type { Wanted } from '../intake/kata-files';
import type { Owner } from '../intake/upload';
import { wantedFor } from '../marking/wanted';
import { weightsOf } from '../marking/weigh';
import type { OutFolder } from '../storage/out-folder';
import { gradebookOf, outFolderOf, schemeOf } from './instructor-files';
import type { MarkingOptions } from './options';

export interface OpenClass extends Download {
  readonly title: string;
  readonly steps: readonly Step[];
  readonly wanted: Wanted;
  readonly owners: readonly Owner[];
  readonly gradebook?: Gradebook;
  /** A dry run needs none. */
  readonly out?: OutFolder;
}

/** Lists a download. A slip in the instructor's files shows now, and not after an hour of grading. */
export async function openClass(
  source: string,
  course: Course,
  options: MarkingOptions,
  cwd: string,
): Promise<OpenClass> {
  const steps = options.steps ? course.stepsNamed(options.steps) : course.firstPart;
  const wanted = wantedFor(course, steps);
  const out = options.dryRun && !options.out ? undefined : outFolderOf(options, source, cwd);
  const path = resolve(cwd, source);
  const download = await openDownload(path, wanted, out?.realPath);
  try {
    const owners = download.uploads.map(({ owner }) => owner);
    const gradebook = gradebookOf(options, owners, download.platform, cwd);
    const parts = { steps: steps.map(({ id }) => id), hunt: Boolean(options.hunt) };
    if (out) weightsOf(schemeOf(out, course, owners), parts);
    return { ...download, title: basename(path), steps, wanted, owners, gradebook, out };
  } catch (error) {
    download.close();
    throw error;
  }
}
