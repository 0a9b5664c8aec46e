import { hashOf } from '../base/hash';
import { bundle } from '../compiler/bundle';
import { reachableFrom } from '../compiler/reachable';
import { namesAddedBy } from '../compiler/signatures';
import type { Step } from '../course/course';
import type { CourseContent } from '../course/course-content';
import { starterOf } from '../course/references';
import { ownScenariosOf, type OwnScenario } from '../grading/own-tests/own-scenarios';
import { kataFilesUsedBy } from '../grading/own-tests/imports-of-tests';
import { isDataFile, isFeature, isJestTest, isSource } from '../solution/file-kinds';
import type { Solution } from '../solution/solution';

/** A file of the learner's Jest tests or scenarios. */
export interface TestFile {
  readonly path: string;
  /** The katas' files that it uses. */
  readonly uses: readonly string[];
  /** Changes whenever anything does that could bear on its results. */
  readonly key: string;
  /** Absent for a Jest file. */
  readonly scenarios?: readonly OwnScenario[];
}

/** Code that can come at a file without importing it by name. */
const REACHES_ANYWHERE = /mock|requireActual|\b(require|import)\s*\((?!['"][^'"]*['"]\))|\bfs\b/i;

export function testFilesOf(solution: Solution, content: CourseContent): TestFile[] {
  const paths = [...solution.keys()];
  const allScenarios = ownScenariosOf(solution, content);
  const jestFiles = paths.filter(isJestTest).map((path) => {
    const reachable = reachableFrom(solution, [path]);
    const isOpen = reachable.some((file) => REACHES_ANYWHERE.test(solution.get(file) ?? ''));
    const read = isOpen ? paths : [...reachable, ...paths.filter(isDataFile)];
    const key = hashOf(JSON.stringify(read.map((file) => [file, solution.get(file)])));
    return { path, key, uses: kataFilesUsedBy(solution, path, content.course) };
  });
  const features = paths.filter(isFeature).map((path) => {
    const scenarios = allScenarios.filter(({ file }) => file === path);
    const uses = [...new Set(scenarios.flatMap(({ files }) => files))];
    const key = hashOf(JSON.stringify([solution.get(path), bundle(solution, uses)]));
    return { path, key, uses, scenarios };
  });
  return [...jestFiles, ...features];
}

/**
 * Whether the file tests this step, rather than one before it that has the same source file:
 * it uses a file or a name that the step brings, or was written since the step began.
 */
export function isTestOf(
  step: Step,
  { path, uses, scenarios }: TestFile,
  solution: Solution,
  begun?: Solution,
): boolean {
  const { files, stubs } = starterOf(step);
  if (uses.some((file) => files.has(file))) return true;
  if (uses.length > 0 && !uses.some((file) => step.files.includes(file))) return false;
  if (begun?.get(path) !== solution.get(path)) return true;
  const words = scenarios
    ? scenarios
        .flatMap(({ script }) => script?.statements ?? [])
        .flatMap(({ expression }) => expression.members.map(({ name }) => name))
    : reachableFrom(solution, [path])
        .filter((file) => !isSource(file))
        .flatMap((file) => solution.get(file)?.split(/\W+/) ?? []);
  return [...stubs.values()].flatMap(namesAddedBy).some((name) => words.includes(name));
}
