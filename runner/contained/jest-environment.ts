import type { AssertionError } from 'node:assert';
import { relative, sep } from 'node:path';
import { format } from 'node:util';
import NodeEnvironment from 'jest-environment-node';
import { limits } from '../base/limits';
import { reply } from './channel';
import type { JestReply, JestTestReport, TestFacts } from './jest-protocol';
import { EXPECT_REGISTRY, shownResult, watchMatchers, type ExpectRegistry } from './watch-matchers';

/** The parts of jest-circus's events that are used here. */
interface Block {
  readonly name: string;
  readonly parent?: Block;
  readonly children?: readonly Block[];
  readonly errors?: readonly unknown[];
  readonly timeout?: number;
  readonly asyncError?: Error;
  mode?: string;
}

const send: (message: JestReply) => void = reply;
const JEST_TIMEOUT_MS = 5000;

/** Jest's own Node environment, which also says which test is running, in case it never ends. */
export default class ReportingEnvironment extends NodeEnvironment {
  private readonly file: string;
  private readonly skip: readonly string[];
  private printed = '';
  private facts: TestFacts = {};

  constructor(...[config, context]: ConstructorParameters<typeof NodeEnvironment>) {
    super(config, context);
    this.file = relative(config.projectConfig.rootDir, context.testPath).split(sep).join('/');
    this.skip = config.projectConfig.testEnvironmentOptions.skip as string[];
    const print = (...args: unknown[]): void => {
      if (this.printed.length < limits.printedBytes) this.printed += `${format(...args)}\n`;
    };
    Object.assign(context.console, {
      log: print,
      info: print,
      warn: print,
      error: print,
      debug: print,
    });
    send({ fileStarted: this.file });
  }

  handleTestEvent(
    { name, test, error }: { name: string; test?: Block; error?: unknown },
    state: { testTimeout?: number },
  ): void {
    const registry = Reflect.get(this.global, EXPECT_REGISTRY) as ExpectRegistry | undefined;
    if (name === 'run_start' && registry) watchMatchers(registry, (facts) => this.note(facts));
    if (!test) return;
    // Jest has set the count back by the time that the test is done.
    if (/^(test_fn|hook)_(success|failure)$/.test(name))
      this.note({
        assertions: registry?.state.assertionCalls || undefined,
        ...failedAssert(error),
      });
    const report = this.reportOn(test);
    if (this.skip.includes(report.key)) {
      test.mode = 'skip';
    } else if (name === 'test_started') {
      this.facts = {};
      send({ testStarted: report, waitsMs: test.timeout ?? state.testTimeout ?? JEST_TIMEOUT_MS });
    } else if (['test_done', 'test_skip', 'test_todo'].includes(name)) {
      const errors = (test.errors ?? []).map(describeError);
      const ran = errors.length > 0 ? 'failed' : 'passed';
      send({
        testEnded: report,
        status: name === 'test_done' ? ran : 'skipped',
        errors,
        printed: this.printed,
        facts: { ...this.facts, isFocused: isFocused(test) },
        declared: test.asyncError?.stack ?? '',
      });
      // Only now, so that what the file printed while it loaded goes with its first test.
      this.printed = '';
    }
  }

  private note(facts: TestFacts): void {
    const known = Object.entries(facts).filter(([, value]) => value !== undefined);
    this.facts = { ...this.facts, ...Object.fromEntries(known) };
  }

  private reportOn(test: Block): JestTestReport {
    const path: Block[] = [];
    for (let block = test; block.parent; block = block.parent) path.unshift(block);
    return {
      key: `${this.file}#${path.map((block) => block.parent?.children?.indexOf(block)).join('.')}`,
      file: this.file,
      name: path.map((block) => block.name).join(' › '),
    };
  }
}

function isFocused(block?: Block): boolean {
  return block !== undefined && (block.mode === 'only' || isFocused(block.parent));
}

/** What node:assert was given, where it compares two results. */
function failedAssert(error: unknown): TestFacts {
  const { code, actual, operator } = (error ?? {}) as Partial<AssertionError>;
  const isOfResults =
    code === 'ERR_ASSERTION' && /^(==|(deep)?(strict)?equal)$/i.test(`${operator}`);
  return isOfResults && actual !== undefined ? { gave: shownResult(actual) } : {};
}

/** jest-circus keeps what was thrown beside an error that holds the test's own position. */
function describeError(error: unknown): string {
  const [thrown, position] = (Array.isArray(error) ? error : [error]) as (
    Partial<Error> | undefined
  )[];
  const { stack, message = '' } = thrown ?? {};
  if (typeof stack !== 'string')
    return `${format(thrown)}\n${position?.stack?.replace(/^.*\n/, '') ?? ''}`;
  return (stack.includes(message) ? stack : `${message}\n${stack.replace(/^.*\n/, '')}`).slice(
    0,
    20_000,
  );
}
