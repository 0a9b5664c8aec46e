import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { platform } from 'node:os';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import { nodesUnder } from './memory-of';

/** Linux counts in hundredths of a second, and macOS too; Windows in whole seconds. */
const SAMPLE_MS = platform() === 'win32' ? 5000 : 1000;

/** The share of one processor that a process gets just now, from 0. */
export async function processorShareOf(pid: number, signal?: AbortSignal): Promise<number> {
  try {
    const [before, started] = [await processorMsOf(pid), performance.now()];
    await pause(SAMPLE_MS, undefined, { signal });
    return ((await processorMsOf(pid)) - before) / (performance.now() - started) || 0;
  } catch {
    return 0;
  }
}

async function processorMsOf(pid: number): Promise<number> {
  if (platform() === 'linux') {
    const fields = readFileSync(`/proc/${nodesUnder(pid)[0]}/stat`, 'utf8')
      .replace(/^.*\) /s, '')
      .split(' ');
    return (Number(fields[11]) + Number(fields[12])) * 10;
  }
  const { stdout } = await (platform() === 'win32'
    ? promisify(execFile)('tasklist', ['/v', '/nh', '/fo', 'csv', '/fi', `pid eq ${pid}`])
    : promisify(execFile)('ps', ['-o', 'time=', '-p', String(pid)]));
  const clock = /\d+(:\d\d)+(\.\d+)?/.exec(stdout)?.[0] ?? '';
  return clock.split(':').reduce((seconds, part) => seconds * 60 + Number(part), 0) * 1000;
}
