import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { codeOf } from '../../base/errors';
import { isInside, readText } from '../../base/files';
import { readSolution } from '../../solution/read-solution';
import type { Submission } from '../marking/class-results';
import { fileNamesFor } from './file-names';

const JOURNAL = '.kata/journal.jsonl';

/** A zip can hold names that this disk cannot. */
const BAD_NAME = [
  'ENAMETOOLONG',
  'EINVAL',
  'ENOENT',
  'ENOTDIR',
  'EEXIST',
  'EISDIR',
  'ERR_INVALID_ARG_VALUE',
];

/** Each solution after its repairs, in a folder that `kata check --dir` takes. Returns what was left out. */
export function writeAsGraded(dir: string, submissions: readonly Submission[]): string[] {
  rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
  const names = fileNamesFor(submissions);
  const leftOut: string[] = [];
  for (const [index, { name, solution = [], journal }] of submissions.entries()) {
    const folder = join(dir, names[index]);
    for (const [path, text] of [...solution, ...(journal ? [[JOURNAL, journal]] : [])]) {
      if (!writeInside(folder, path, text)) leftOut.push(`${path} of ${name}`);
    }
  }
  return leftOut;
}

function writeInside(folder: string, path: string, text: string): boolean {
  const file = join(folder, path);
  if (!isInside(folder, file)) return false;
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
    return true;
  } catch (error) {
    if (BAD_NAME.includes(codeOf(error) ?? '')) return false;
    throw error;
  }
}

export function withSolutionsFrom(dir: string, submissions: readonly Submission[]): Submission[] {
  const names = fileNamesFor(submissions);
  return submissions.map((submission, index) => {
    const [folder, journal] = [join(dir, names[index]), join(dir, names[index], JOURNAL)];
    if (!existsSync(folder)) return submission;
    return {
      ...submission,
      solution: readSolution(folder),
      journal: existsSync(journal) ? readText(journal) : undefined,
    };
  });
}
