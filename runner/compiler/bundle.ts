import { isCode, isFeature } from '../solution/file-kinds';
import { pathOf, type Solution } from '../solution/solution';
import { reachableFrom } from './reachable';
import { transpile, type Transpiled } from './transpile';

/** A solution ready to run: all that the contained process gets to see. */
export interface Bundle {
  /** Where each of the kata's files is in this solution. */
  readonly paths: Readonly<Record<string, string>>;
  readonly modules: Readonly<Record<string, Transpiled>>;
  /** Files that are no code, which the solution may import or read. */
  readonly data: Readonly<Record<string, string>>;
}

/** Compiles only what the kata's `files` can reach, so that a broken file costs nothing else. */
export function bundle(solution: Solution, files: readonly string[]): Bundle {
  const paths = Object.fromEntries(files.map((file) => [file, pathOf(solution, file)]));
  const reachable = reachableFrom(solution, Object.values(paths));
  const findsFilesAtRunTime = reachable.some((path) =>
    /\brequire\((?!['"][^'"]*['"]\))|readFileSync/.test(solution.get(path) ?? ''),
  );
  const wanted = [...solution].filter(([path]) =>
    findsFilesAtRunTime ? !isFeature(path) : reachable.includes(path),
  );
  return {
    paths,
    modules: Object.fromEntries(
      wanted.filter(([path]) => isCode(path)).map(([path, text]) => [path, transpile(text)]),
    ),
    data: Object.fromEntries(wanted.filter(([path]) => !isCode(path))),
  };
}
