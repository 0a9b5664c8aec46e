import type { Io } from '../base/io';

export function processIo(interrupted: AbortSignal): Io {
  const { env, stdout } = process;
  const isForced = Boolean(env.FORCE_COLOR) && env.FORCE_COLOR !== '0';
  return {
    // Merely touching standard input opens it, and few commands need it.
    get stdin() {
      return process.stdin;
    },
    stdout,
    stderr: process.stderr,
    cwd: process.cwd(),
    env,
    node: { path: process.execPath, version: process.versions.node },
    colour: !env.NO_COLOR && (isForced || (Boolean(stdout.isTTY) && env.TERM !== 'dumb')),
    interrupted,
    atExit: (tidy) => {
      process.on('exit', tidy);
      return () => void process.off('exit', tidy);
    },
    now: () => new Date(),
  };
}
