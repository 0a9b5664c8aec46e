import { Queue } from '../base/queue';
import type { OwnTests } from '../grading/own-tests/own-tests';
import { hasFailed, type OwnTestResult } from '../results/result';
import type { Solution } from '../solution/solution';
import type { TestFile } from './test-files';

/** Stopping Jest costs its warm process, so a run that a save has overtaken gets this long to end by itself. */
const GRACE_MS = 400;
const WARM_UP = 'test/warm-up.test.ts';

/** Runs the learner's test files, except those that have passed on the same code or were just `graded`. */
export class OwnTestRuns {
  private readonly passed = new Map<string, { key: string; results: OwnTestResult[] }>();
  private readonly queue = new Queue();
  private warmed?: unknown;

  constructor(private readonly tests: OwnTests) {}

  async run(
    solution: Solution,
    files: readonly TestFile[],
    signal: AbortSignal,
    graded: readonly OwnTestResult[] = [],
  ): Promise<OwnTestResult[]> {
    const known = new Map(this.passed);
    for (const { path, key, scenarios } of files) {
      const results = graded.filter(({ file }) => file === path);
      if (results.length > 0 && !scenarios) known.set(path, { key, results });
    }
    const stale = files.filter(({ path, key }) => known.get(path)?.key !== key);
    const jestFiles = stale.filter(({ scenarios }) => !scenarios).map(({ path }) => path);
    const ran = await Promise.all([
      jestFiles.length > 0 ? this.queue.run(() => this.runJest(solution, jestFiles, signal)) : [],
      this.tests.runScenarios(
        solution,
        stale.flatMap(({ scenarios = [] }) => scenarios),
        signal,
      ),
    ]);
    signal.throwIfAborted();
    this.passed.clear();
    return files.flatMap((file) => {
      const results = stale.includes(file)
        ? ran.flat().filter((result) => result.file === file.path)
        : (known.get(file.path)?.results ?? []);
      if (!results.some(hasFailed)) this.passed.set(file.path, { key: file.key, results });
      return results;
    });
  }

  forget(): void {
    this.passed.clear();
  }

  /** A new Jest process is slow at its first test. This gives it one while nobody waits. */
  warmUp(signal: AbortSignal): Promise<void> {
    return this.queue.run(async () => {
      const child = signal.aborted ? this.warmed : await this.tests.jest.liveChild();
      if (child === this.warmed) return;
      this.warmed = child;
      await this.tests.runJest(
        new Map([[WARM_UP, "test('warms up', () => expect([1]).toEqual([1]));"]]),
        [WARM_UP],
      );
    });
  }

  private async runJest(
    solution: Solution,
    paths: readonly string[],
    signal: AbortSignal,
  ): Promise<OwnTestResult[]> {
    signal.throwIfAborted();
    const stop = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    const overtaken = (): void => void (timer = setTimeout(() => stop.abort(), GRACE_MS));
    signal.addEventListener('abort', overtaken);
    try {
      return await this.tests.runJest(solution, paths, stop.signal);
    } finally {
      signal.removeEventListener('abort', overtaken);
      clearTimeout(timer);
    }
  }
}
