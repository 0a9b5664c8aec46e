import { relative, sep } from 'node:path';
import { format } from 'node:util';
import NodeEnvironment from 'jest-environment-node';
import { limits } from '../base/limits';
import { reply } from './channel';
import type { JestReply, JestTestReport } from './jest-protocol';

/** The parts of jest-circus's events that are used here. */
interface Block {
  readonly name: string;
  readonly parent?: Block;
  readonly children?: readonly Block[];
  readonly errors?: readonly unknown[];
  readonly timeout?: number;
  mode?: string;
}

const send: (message: JestReply) => void = reply;
const JEST_TIMEOUT_MS = 5000;

/** Jest's own Node environment, which also says which test is running, in case it never ends. */
export default class ReportingEnvironment extends NodeEnvironment {
  private readonly file: string;
  private readonly skip: readonly string[];
  private printed = '';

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
    { name, test }: { name: string; test?: Block },
    state: { testTimeout?: number },
  ): void {
    if (!test) return;
    const report = this.reportOn(test);
    if (this.skip.includes(report.key)) {
      test.mode = 'skip';
    } else if (name === 'test_started') {
      this.printed = '';
      send({ testStarted: report, waitsMs: test.timeout ?? state.testTimeout ?? JEST_TIMEOUT_MS });
    } else if (['test_done', 'test_skip', 'test_todo'].includes(name)) {
      const errors = (test.errors ?? []).map(describeError);
      const ran = errors.length > 0 ? 'failed' : 'passed';
      send({
        testEnded: report,
        status: name === 'test_done' ? ran : 'skipped',
        errors,
        printed: this.printed,
      });
    }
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
