import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { UserError } from '../../base/errors';
import type { Io } from '../../base/io';
import { readGradebook, type Gradebook } from '../../class/exports/gradebook';
import { rowsOf } from '../../class/exports/gradebook-rows';
import { OutFolder } from '../../class/exports/out-folder';
import type { Owner, Platform } from '../../class/intake/upload';
import type { GradeOptions } from './options';

export function outFolderOf(
  { out, gradebook }: GradeOptions,
  source: string | undefined,
  io: Io,
): OutFolder {
  if (!out) {
    throw new UserError(
      "Name the class's download and a folder for the marks: kata grade SOURCE --out FOLDER",
    );
  }
  const folder = new OutFolder(resolve(io.cwd, out));
  folder.refuseToHarm([source, gradebook].flatMap((path) => (path ? resolve(io.cwd, path) : [])));
  return folder;
}

/** The sheet that `--gradebook` names, once it is sure to be this class's. */
export function gradebookOf(
  { gradebook: name, gradebookColumn: column, gradebookMax: maximum }: GradeOptions,
  owners: readonly Owner[],
  platform: Platform,
  io: Io,
): Gradebook | undefined {
  if (name === undefined) return undefined;
  const path = resolve(io.cwd, name);
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) {
    throw new UserError(`The gradebook ${name} is not a file. Check its name.`);
  }
  const gradebook = readGradebook(readFileSync(path), name, { column, maximum });
  if (rowsOf(gradebook, owners, platform).size > 0) return gradebook;
  throw new UserError(
    `No row of the gradebook ${name} matches a submission. Check that it is for the same ` +
      'assignment as the download, and that the download is not anonymous.',
  );
}
