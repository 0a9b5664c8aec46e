import { posix } from 'node:path';
import { importsOf, reachableFrom } from '../../compiler/reachable';
import type { Course } from '../../course/course';
import { isSource } from '../../solution/file-kinds';
import { resolveImport, type Solution } from '../../solution/solution';

/**
 * What a test file imports from the solution's source, itself or through its helpers,
 * as paths without an ending. The files need not exist yet.
 */
export function sourceImportsOf(solution: Solution, testFile: string): string[] {
  const testSide: Solution = new Map([...solution].filter(([path]) => !isSource(path)));
  const imports = reachableFrom(testSide, [testFile]).flatMap((from) =>
    importsOf(testSide, from)
      .filter((name) => name.startsWith('.') && !resolveImport(testSide, from, name))
      .map((name) => posix.join(posix.dirname(from), name).replace(/\.[jt]s$/, '')),
  );
  return [...new Set(imports)];
}

/** The katas' files, such as board.ts, that a test file imports. */
export function kataFilesUsedBy(solution: Solution, testFile: string, course: Course): string[] {
  const imports = sourceImportsOf(solution, testFile).map((path) => `${path}.ts`);
  const files = new Set(course.steps.flatMap((step) => step.files));
  return [...files].filter((file) => [`src/${file}`, file].some((path) => imports.includes(path)));
}
