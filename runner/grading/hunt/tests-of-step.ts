import { isDeepStrictEqual } from 'node:util';
import { reachableFrom } from '../../compiler/reachable';
import { namesAddedBy } from '../../compiler/signatures';
import type { Step } from '../../course/course';
import type { CourseContent } from '../../course/course-content';
import { referenceFiles, stackedReferences, starterOf } from '../../course/references';
import type { Script } from '../../kit/script';
import type { Excluded } from '../../results/hunt-result';
import { isJestTest, isSource } from '../../solution/file-kinds';
import {
  filtered,
  pathOf,
  resolveImport,
  sourceDirOf,
  type Solution,
} from '../../solution/solution';
import { ownScenariosOf, type OwnScenario } from '../own-tests/own-scenarios';
import { programOf } from '../verdict/program';
import { kataFilesUsedBy, sourceImportsOf } from '../own-tests/imports-of-tests';

const OUT_OF_REACH = 'Out of reach:';

/** The learner's tests of one step, taken away from the learner's code so that they can run on ours. */
export class TestsOfStep {
  readonly testFiles: string[] = [];
  readonly scenarios: OwnScenario[] = [];
  /** Those that are known beforehand to have no part in this hunt. */
  readonly setAside: Excluded[] = [];
  private readonly earlier: readonly Step[];
  private readonly later: readonly Step[];
  private readonly sourceDir: string;
  /** In place of a module that no reference has: it throws when a test uses it, and spares the others. */
  private readonly standIns = new Map<string, string>();

  constructor(
    private readonly solution: Solution,
    private readonly step: Step,
    private readonly content: CourseContent,
  ) {
    const { steps } = content.course;
    [this.earlier, this.later] = [
      steps.slice(0, steps.indexOf(step)),
      steps.slice(steps.indexOf(step) + 1),
    ];
    const testFiles = [...solution.keys()].filter(isJestTest);
    const imports = testFiles.flatMap((file) => sourceImportsOf(solution, file));
    const importsFromTop = step.files.some((file) => imports.includes(file.replace(/\.ts$/, '')));
    this.sourceDir =
      importsFromTop && (sourceDirOf(solution) === '' || ![...solution.keys()].some(isSource))
        ? ''
        : sourceDirOf(solution);
    testFiles.forEach((file) => this.considerFile(file));
    ownScenariosOf(solution, content).forEach((scenario) => this.considerScenario(scenario));
  }

  /** The learner's tests around a reference, or around one with a mistake in it. */
  against(reference: Solution): Solution {
    const source = [...stackedReferences(this.earlier), ...reference];
    return new Map([
      ...filtered(this.solution, (path) => !isSource(path) && !/^src\/.*\.js$/.test(path)),
      ...this.standIns,
      ...source.map(([file, text]) => [this.sourceDir + file, text] as const),
    ]);
  }

  /** Why a test that failed on a reference is no fault of its author's, if it is none. */
  excuseFor(message: string): string | undefined {
    const outOfReach = new RegExp(`${OUT_OF_REACH}\\s(.*?)\\|`, 's').exec(message)?.[1];
    if (outOfReach) return outOfReach;
    const missing = /(\w+)\)? is not a (function|constructor)/.exec(message)?.[1];
    return missing && this.needsLater([], [missing]);
  }

  private considerFile(file: string): void {
    const used = kataFilesUsedBy(this.solution, file, this.content.course);
    const supplied = [...this.earlier, this.step].flatMap(({ files }) => files);
    const others = sourceImportsOf(this.solution, file).filter(
      (path) => !supplied.some((kataFile) => `${path}.ts` === this.sourceDir + kataFile),
    );
    const isOfThisStep = used.some((kataFile) => this.step.files.includes(kataFile));
    if (!isOfThisStep && (used.length > 0 || !others.some((path) => this.mayBelongHere(path))))
      return;

    const reasons = new Map(others.map((path) => [`${path}.ts`, this.whyOutOfReach(path)]));
    const isTakenByReference = (path: string): boolean =>
      [...this.earlier, this.step].some((step) =>
        step.references.some((name) =>
          referenceFiles(step, name).has(path.slice(this.sourceDir.length)),
        ),
      );
    const blocked = [...reasons].find(
      ([path, reason]) => reason && (!isOfThisStep || isTakenByReference(path)),
    );
    if (blocked?.[1])
      return void this.setAside.push({ kind: 'jest', file, name: file, reason: blocked[1] });
    this.testFiles.push(file);
    for (const [path, reason] of reasons) if (reason) this.standIns.set(path, standIn(reason));
  }

  /** A module of the learner's own is this step's when its files use it, or when no step's do. */
  private mayBelongHere(path: string): boolean {
    const module = resolveImport(this.solution, '.', `./${path}`) ?? '';
    const users = this.content.course.steps.filter(({ files }) =>
      reachableFrom(
        this.solution,
        files.map((file) => pathOf(this.solution, file)),
      ).includes(module),
    );
    return users.length === 0 || users.includes(this.step);
  }

  /** Undefined for an import that is simply wrong, which Jest is left to fail. */
  private whyOutOfReach(path: string): string | undefined {
    const later = this.needsLater([`${path}.ts`.slice(this.sourceDir.length)], []);
    if (later || !path.startsWith(this.sourceDir) || path.startsWith('test/')) return later;
    return `It needs ${path}, a module of your own that the references do not have.`;
  }

  private considerScenario(scenario: OwnScenario): void {
    const { script, files, file, line, name } = scenario;
    if (script && !files.some((used) => this.step.files.includes(used))) return;
    const members =
      script?.statements.flatMap(({ expression }) => [
        ...expression.members,
        ...expression.imports,
      ]) ?? [];
    const reason =
      script &&
      (this.copiedFromCourse(script) ??
        this.needsLater(
          files,
          members.map((member) => member.name),
        ));
    if (reason) this.setAside.push({ kind: 'scenario', file, line, name, reason });
    else this.scenarios.push(scenario);
  }

  private copiedFromCourse(script: Script): string | undefined {
    const expectations = ({ statements }: Script): unknown[] =>
      statements.map(({ expectation }) => expectation);
    const original = this.content.course.steps
      .flatMap((step) => this.content.checksOf(step, true))
      .filter(({ kind }) => kind === 'scenario')
      .find((check) =>
        check
          .cases(0)
          .some(
            (theirs) =>
              programOf(theirs.script) === programOf(script) &&
              isDeepStrictEqual(expectations(theirs.script), expectations(script)),
          ),
      );
    return (
      original && `It is the course's own scenario "${original.name}", which earns nothing here.`
    );
  }

  private needsLater(files: readonly string[], names: readonly string[]): string | undefined {
    const known = [...this.earlier, this.step].flatMap((step) => step.files);
    const needed = this.later.find((step) => {
      const added = [...starterOf(step).stubs.values()].flatMap(namesAddedBy);
      return (
        files.some((file) => step.files.includes(file) && !known.includes(file)) ||
        added.some((name) => names.includes(name))
      );
    });
    return needed && `It needs the later step ${needed.id}.`;
  }
}

function standIn(reason: string): string {
  return `module.exports = new Proxy({}, { get(_, key) {
    if (key === '__esModule') return true;
    throw new Error(${JSON.stringify(`${OUT_OF_REACH} ${reason}|`)});
  } });`;
}
