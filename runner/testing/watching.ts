import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { writeAtomically } from '../base/write-atomically';
import type { Files } from './folders';
import { kataBin, startNode } from './kata';

export type Line = { readonly event: string } & Readonly<Record<string, unknown>>;

const started: Watching[] = [];

/** A real `kata watch --format json`, driven by saves and keys. */
export class Watching {
  readonly lines: Line[] = [];
  readonly process: ChildProcessWithoutNullStreams;
  readonly exited: Promise<unknown[]>;
  private readonly news = new EventEmitter();
  private read = 0;
  errors = '';

  constructor(
    readonly dir: string,
    ...flags: string[]
  ) {
    this.process = startNode([kataBin, 'watch', '--format', 'json', ...flags], { cwd: dir });
    this.process.stdin.on('error', () => undefined);
    this.process.stderr.on('data', (text) => (this.errors += text));
    createInterface(this.process.stdout).on('line', (line) => {
      this.lines.push(JSON.parse(line) as Line);
      this.news.emit('line');
    });
    this.exited = once(this.process, 'close');
    started.push(this);
  }

  /** The lines from the last that were read, up to and including the next of this event. */
  async until(event: string): Promise<Line[]> {
    for (;;) {
      const index = this.lines.findIndex((line, at) => at >= this.read && line.event === event);
      if (index >= 0) return this.lines.slice(this.read, (this.read = index + 1));
      await this.nextLine(`"${event}"`);
    }
  }

  /** The first line that fits, whether or not it has been read. */
  async said(fits: (line: Line) => boolean, from = 0): Promise<Line> {
    for (;;) {
      const found = this.lines.slice(from).find(fits);
      if (found) return found;
      await this.nextLine('that line');
    }
  }

  /** All that is said up to the end of the next run, each field as it was given last. */
  async settled(): Promise<Record<string, unknown>> {
    return Object.assign({}, ...(await this.until('settled')));
  }

  /** Each file whole, or a busy machine could give a verdict on half of it first. */
  save(files: Files): Promise<Record<string, unknown>> {
    for (const [path, content] of files instanceof Map ? files : Object.entries(files))
      writeAtomically(join(this.dir, path), content);
    return this.settled();
  }

  press(key: string): Promise<Record<string, unknown>> {
    this.process.stdin.write(key);
    return this.settled();
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    this.process.kill(signal);
    await this.exited;
  }

  private async nextLine(awaited: string): Promise<void> {
    const hasEnded = await Promise.race([once(this.news, 'line').then(() => false), this.exited]);
    if (hasEnded) throw new Error(`The watch ended before ${awaited}. ${this.errors}`);
  }
}

if (typeof afterEach === 'function')
  afterEach(() => Promise.all(started.splice(0).map((watching) => watching.stop())));
