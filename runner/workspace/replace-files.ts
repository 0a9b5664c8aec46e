import { existsSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../base/errors';
import { writeAtomically } from '../base/write-atomically';
import { changedPaths, type Files } from '../journal/snapshot';
import { readSolutionBytes } from '../solution/read-solution';

/**
 * Makes the folder's solution these files, and gives the paths that changed.
 * Nothing is touched until `keep` has returned, and it is given all that will be.
 */
export function replaceFiles(dir: string, files: Files, keep: (before: Files) => void): string[] {
  const before = presentFiles(dir, files);
  keep(before);
  if (changedPaths(before, presentFiles(dir, files)).length > 0)
    throw new UserError('A file was saved just now, so nothing was replaced. Try again.');
  const paths = changedPaths(before, files);
  // Removals come first, for where the file system takes Board.ts and board.ts for one file.
  for (const path of paths.filter((gone) => !files.has(gone)))
    rmSync(join(dir, path), { force: true });
  for (const [path, bytes] of [...files].filter(([changed]) => paths.includes(changed))) {
    const place = join(dir, path);
    writeAtomically(existsSync(place) ? realpathSync(place) : place, bytes);
  }
  return paths;
}

/** The solution, and what else is at the wanted paths: a solution leaves out links to elsewhere and oversized data. */
export function presentFiles(dir: string, wanted: Files): Files {
  const solution = readSolutionBytes(dir);
  const known = new Set([...solution.keys()].map((path) => path.toLowerCase()));
  const inTheWay = [...wanted.keys()]
    .filter((path) => !known.has(path.toLowerCase()) && existsSync(join(dir, path)))
    .map((path) => [path, readFileSync(join(dir, path))] as const);
  return new Map([...solution, ...inTheWay]);
}
