import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { codeOf } from '../../base/errors';
import { isInside, readText } from '../../base/files';
import { JOURNAL_FILE } from '../../journal/entries';
import { isCodeOrFeature } from '../../solution/file-kinds';
import { readSolution } from '../../solution/read-solution';
import { filtered, resolveImport, type Solution } from '../../solution/solution';
import { isStale } from '../../syntax/study';
import { relativeImports } from '../intake/imports';
import type { Owner } from '../intake/upload';
import type { Submission } from '../marking/class-results';
import { fileNamesFor } from './file-names';

const REMOVAL = { recursive: true, force: true, maxRetries: 3 };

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

/**
 * Each solution after its repairs, in a folder that `kata check --dir` takes. They gather in `draft`,
 * so that after an interruption the folder still goes with the last results.
 */
export class AsGraded {
  readonly notes: string[] = [];
  private readonly names: readonly string[];

  constructor(
    private readonly draft: string,
    owners: readonly Owner[],
  ) {
    this.names = fileNamesFor(owners);
    rmSync(draft, REMOVAL);
    mkdirSync(draft, { recursive: true });
  }

  /** Writes the solution, and gives the submission back with only the files that pages show. */
  add(submission: Submission, index: number): Submission {
    const { name, solution, journal } = submission;
    if (!solution) return submission;
    for (const [path, text] of [...solution, ...(journal ? [[JOURNAL_FILE, journal]] : [])]) {
      if (writeInside(join(this.draft, this.names[index]), path, text)) continue;
      this.notes.push(`as-graded lacks ${path} of ${name}, a name that this disk cannot hold.`);
    }
    return { ...submission, solution: shownOf(solution) };
  }

  moveTo(dir: string): void {
    rmSync(dir, REMOVAL);
    renameSync(this.draft, dir);
  }
}

/** Code, scenarios, and the data that code imports. */
function shownOf(solution: Solution): Solution {
  const code = filtered(solution, (path) => isCodeOrFeature(path) && !isStale(solution, path));
  const imported = new Set(
    [...code].flatMap(([path, text]) =>
      relativeImports(text).map((name) => resolveImport(solution, path, name)),
    ),
  );
  return filtered(solution, (path) => code.has(path) || imported.has(path));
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
    const [folder, journal] = [join(dir, names[index]), join(dir, names[index], JOURNAL_FILE)];
    if (!existsSync(folder)) return submission;
    return {
      ...submission,
      solution: shownOf(readSolution(folder)),
      journal: existsSync(journal) ? readText(journal) : undefined,
    };
  });
}
