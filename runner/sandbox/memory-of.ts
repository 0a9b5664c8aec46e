import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { platform } from 'node:os';
import { promisify } from 'node:util';
import { KB } from '../base/limits';

/** The resident bytes of a process; 0 when it is gone. V8's heap limit does not cover buffers. */
export async function memoryOf(pid: number): Promise<number> {
  try {
    if (platform() === 'linux') return memoryOfTree(pid);
    const { stdout } = await (platform() === 'win32'
      ? promisify(execFile)('tasklist', ['/nh', '/fo', 'csv', '/fi', `pid eq ${pid}`])
      : promisify(execFile)('ps', ['-o', 'rss=', '-p', String(pid)]));
    return Number(stdout.split('","').at(-1)?.replace(/\D/g, '')) * KB;
  } catch {
    return 0;
  }
}

/** Under bubblewrap, Node is a grandchild of the process that we started. */
function memoryOfTree(pid: number): number {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  if (!/^Name:\s+bwrap$/m.test(status)) return Number(/VmRSS:\s+(\d+)/.exec(status)?.[1] ?? 0) * KB;
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
  return children.reduce((sum: number, child) => sum + memoryOfTree(Number(child)), 0);
}
