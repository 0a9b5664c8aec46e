import { reachableFrom } from '../compiler/reachable';
import type { Step } from '../course/course';
import { stackedReferences, starterOf } from '../course/references';
import { readSolution } from '../solution/read-solution';
import { pathOf, sourceDirOf, type Solution } from '../solution/solution';
import { addFile } from './add-file';

export interface StepFiles {
  /** The step's starter files that were written. */
  readonly added: readonly string[];
  /** Missing files of earlier steps, for which references were written. */
  readonly filledIn: readonly string[];
  /** What the learner is to add to files that they have, by path. */
  readonly stubs: Solution;
}

/** Gives a workspace the files that the step needs and it lacks. It overwrites nothing. */
export function addStepFiles(dir: string, step: Step, withExampleTests: boolean): StepFiles {
  const solution = readSolution(dir);
  const { files, stubs, tests } = starterOf(step);
  const placed = (source: Solution): [string, string][] =>
    [...source].map(([file, text]) => [pathOf(solution, file), text]);
  const add = (entries: readonly [string, string][]): string[] =>
    entries.filter(([path, text]) => addFile(dir, path, text)).map(([path]) => path);

  const filledIn = add(placed(missingReferences(solution, step)));
  const examples = [...(withExampleTests ? tests : [])].map(([path, text]): [string, string] => [
    path,
    text.replace(/(from ['"]\.\.\/)/g, `$1${sourceDirOf(solution)}`),
  ]);
  return { added: add([...placed(files), ...examples]), filledIn, stubs: new Map(placed(stubs)) };
}

function missingReferences(solution: Solution, step: Step): Solution {
  const lacks = (file: string): boolean => !solution.has(pathOf(solution, file));
  const references = stackedReferences(step.needs);
  const missing = step.needs.flatMap(({ files }) => files).filter(lacks);
  // A reference's own modules come with it, and only then.
  return new Map(
    reachableFrom(references, missing)
      .filter(lacks)
      .map((file) => [file, references.get(file) ?? '']),
  );
}
