import { posix } from 'node:path';
import { listed } from '../../base/words';
import { isFeature, isJestTest } from '../../solution/file-kinds';
import { pathOf, type Solution } from '../../solution/solution';
import { importName, withFilesMoved } from './imports';
import { folderOf, withoutCopyMark } from './kata-files';

export interface Repaired {
  readonly solution: Solution;
  readonly repairs: readonly string[];
}

/** Puts files where the grader looks. `kataFiles` gives the proper name of the file at a path. */
export function tidied(uploaded: Solution, kataFiles: ReadonlyMap<string, string>): Repaired {
  const moves = new Map<string, string>();
  const taken = new Set(uploaded.keys());
  for (const path of uploaded.keys()) {
    const kataFile = kataFiles.get(path);
    const proper = (kataFile ? folderOf(path) + kataFile : testPlace(path)).replace(
      /^src\//i,
      'src/',
    );
    if (proper === path || taken.has(proper)) continue;
    moves.set(path, proper);
    taken.add(proper);
  }
  const moved = withFilesMoved(uploaded, moves);
  const solution = new Map(moved.solution);
  const repairs = [...moves].map(([from, to]) => `Read ${from} as ${to}.`);
  if (moved.mended.length > 0) {
    repairs.push(`Pointed the imports in ${listed(moved.mended)} at the files as they were named.`);
  }
  for (const [path, kataFile] of kataFiles) {
    const [actual, expected] = [moves.get(path) ?? path, pathOf(moved.solution, kataFile)];
    if (solution.has(expected)) continue;
    solution.set(expected, `export * from ${JSON.stringify(importName(expected, actual))};\n`);
    repairs.push(`Added ${expected}, which passes on the exports of ${actual}.`);
  }
  return { solution: new Map([...solution].sort(([a], [b]) => (a < b ? -1 : 1))), repairs };
}

/** Where a test belongs. Any other file stays where it is. */
function testPlace(path: string): string {
  if (isJestTest(path) || isFeature(path)) return path;
  const name = withoutCopyMark(posix.basename(path));
  if (/\.feature$/i.test(name)) return `features/${name.replace(/\.feature$/i, '.feature')}`;
  const test = /\.(test|spec)\.ts$/i;
  return test.test(name) ? `test/${name.replace(test, '.test.ts')}` : path;
}
