import { EXIT } from './cli';
import { processIo } from './process-io';
import { runCli } from './program';

/** How long a command gets to tidy up after Ctrl-C. */
const GRACE_MS = 3000;

const interruption = new AbortController();

function interrupt(): void {
  interruption.abort();
  setTimeout(() => process.exit(EXIT.interrupted), GRACE_MS).unref();
}

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, interrupt);
// The reader has gone, as with `kata check | head`.
process.stdout.on('error', interrupt);
process.stderr.on('error', interrupt);
// Node would exit with 1, which is a verdict.
process.on('uncaughtException', (error) => {
  console.error(
    'The runner failed. This is a fault of ours, and says nothing about your code.\n',
    error,
  );
  process.exit(EXIT.runnerFault);
});

const cli = Object.assign(processIo(interruption.signal), {
  exitWith: (code: number): void => {
    process.exitCode = code;
  },
});
void runCli(process.argv.slice(2), cli);
