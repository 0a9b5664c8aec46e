import {
  closeSync,
  existsSync,
  fstatSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { UserError } from '../base/errors';
import { readText } from '../base/files';
import { changesBetween, sizeOf } from './changes';
import { ContentStore } from './content-store';
import {
  JOURNAL_FILE,
  parseJournal,
  type Action,
  type Detail,
  type Entry,
  type ParsedJournal,
  type Run,
} from './entries';
import type { Files } from './snapshot';

const TAIL_BYTES = 8192;

export type RunFacts = Omit<Run, 'format' | 'kind' | 'time' | 'snapshot' | 'change'>;

/** A workspace's runs and snapshots. It only ever adds to them, so several runners may share it. */
export class Journal {
  readonly file: string;
  readonly store: ContentStore;

  constructor(
    workspaceDir: string,
    private readonly now: () => Date = () => new Date(),
  ) {
    this.file = join(workspaceDir, JOURNAL_FILE);
    this.store = new ContentStore(join(dirname(this.file), 'contents'));
  }

  read(): ParsedJournal {
    return this.parse(existsSync(this.file) ? readText(this.file) : '');
  }

  /** Records a run on these files. */
  addRun(files: Files, facts: RunFacts): Run {
    const last = this.parse(this.tail()).entries.at(-1);
    const before = (last && this.store.files(last.snapshot)) ?? files;
    const run: Run = {
      ...this.stamp('run'),
      ...facts,
      snapshot: this.store.save(files),
      change: sizeOf(changesBetween(before, files)),
    };
    this.append([run]);
    return run;
  }

  addDetail({ snapshot }: Run, detail: Pick<Detail, 'mistake' | 'ownTests'>): void {
    this.append([{ format: 1, kind: 'detail', snapshot, ...detail }]);
  }

  /** Where the action replaces files, those from before are safe on the disk when this returns. */
  addAction(
    { kind, ...steps }: Pick<Action, 'kind' | 'step' | 'from'>,
    before: Files,
    after: Files,
  ): Action {
    const flush = kind !== 'start';
    const action: Action = {
      ...this.stamp(kind),
      ...steps,
      before: this.store.save(before, { flush }),
      snapshot: this.store.save(after),
    };
    this.append([action], { flush });
    return action;
  }

  /** Adds lines as they are. Their snapshots belong in the store first. */
  append(lines: readonly (Entry | Detail)[], { flush = false } = {}): void {
    const tail = this.tail();
    this.parse(tail);
    // A line that was cut short must not swallow the next.
    const lead = tail === '' || tail.endsWith('\n') ? '' : '\n';
    mkdirSync(dirname(this.file), { recursive: true });
    this.using('a', (file) => {
      writeFileSync(file, lead + lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
      if (flush) fsyncSync(file);
    });
  }

  private stamp<Kind>(kind: Kind): { format: 1; kind: Kind; time: string } {
    return { format: 1, kind, time: this.now().toISOString() };
  }

  private parse(text: string): ParsedJournal {
    const journal = parseJournal(text);
    if (journal.newer === 0) return journal;
    throw new UserError(`${this.file} was written by a newer tetris-katas. Update this one.`);
  }

  /** The last lines, so that a run costs the same however long the journal is. */
  private tail(): string {
    if (!existsSync(this.file)) return '';
    return this.using('r', (file) => {
      const bytes = Buffer.alloc(TAIL_BYTES);
      const from = Math.max(0, fstatSync(file).size - TAIL_BYTES);
      return bytes.toString('utf8', 0, readSync(file, bytes, 0, TAIL_BYTES, from));
    });
  }

  private using<T>(flags: string, work: (file: number) => T): T {
    const file = openSync(this.file, flags);
    try {
      return work(file);
    } finally {
      closeSync(file);
    }
  }
}
