import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { join } from 'node:path';
import type { NodeRuntime } from '../base/io';
import { packageRoot } from '../base/package-root';

export const node: NodeRuntime = { path: process.execPath, version: process.versions.node };
export const kataBin = join(packageRoot, 'bin', 'kata.js');

export interface RunOptions {
  readonly cwd: string;
  readonly input?: string | Uint8Array;
  readonly env?: Record<string, string>;
}

export interface Finished {
  readonly code: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/**
 * Starts a Node script, without the colour settings of whoever runs the tests.
 * It gets no extra certificates: it needs no network, and Node would parse them at each start.
 */
export function startNode(
  args: readonly string[],
  { cwd, env }: RunOptions,
): ChildProcessWithoutNullStreams {
  return spawn(node.path, args, {
    cwd,
    env: {
      ...process.env,
      FORCE_COLOR: undefined,
      NO_COLOR: undefined,
      NODE_EXTRA_CA_CERTS: undefined,
      ...env,
    },
  });
}

export function runNode(args: readonly string[], options: RunOptions): Promise<Finished> {
  const child = startNode(args, options);
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text: string) => (output[name] += text));
  }
  child.stdin.on('error', () => undefined).end(options.input);
  return new Promise((resolve) => child.on('close', (code) => resolve({ code, ...output })));
}

/** Runs the built command to its end. */
export function kata(args: readonly string[], options: RunOptions): Promise<Finished> {
  return runNode([kataBin, ...args], options);
}
