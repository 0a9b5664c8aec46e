import { isCode } from '../solution/file-kinds';
import { resolveImport, type Solution } from '../solution/solution';
import { requiredBy, transpile } from './transpile';

/** The names that a file imports at run time. */
export function importsOf(solution: Solution, path: string): string[] {
  const output = isCode(path) ? transpile(solution.get(path) ?? '') : undefined;
  return output && 'code' in output ? requiredBy(output.code) : [];
}

/** The given files and all that they import, directly or not. */
export function reachableFrom(solution: Solution, paths: readonly string[]): string[] {
  const found = new Set(paths.filter((path) => solution.has(path)));
  for (const path of found) {
    for (const name of importsOf(solution, path)) {
      const imported = resolveImport(solution, path, name);
      if (imported) found.add(imported);
    }
  }
  return [...found];
}
