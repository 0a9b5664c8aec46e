import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeAtomically } from '../base/write-atomically';
import { hashSchema } from './entries';
import { filesOfSnapshot, snapshotOf, type Files } from './snapshot';

/** A folder that holds each content once, under its hash. */
export class ContentStore {
  constructor(private readonly dir: string) {}

  content(hash: string): Uint8Array | undefined {
    try {
      return readFileSync(join(this.dir, hashSchema.parse(hash)));
    } catch {
      return undefined;
    }
  }

  /** Nothing, if the snapshot is missing or damaged. */
  files(snapshot: string): Files | undefined {
    return filesOfSnapshot(snapshot, (hash) => this.content(hash));
  }

  /** Gives the snapshot's id. With `flush` it is on the disk by then, as it must be before files are replaced. */
  save(files: Files, { flush = false } = {}): string {
    const { id, contents } = snapshotOf(files);
    for (const [hash, bytes] of contents) {
      // Compared, so that a damaged copy is mended.
      const stored = flush ? undefined : this.content(hash);
      if (!stored || Buffer.compare(stored, bytes) !== 0)
        writeAtomically(join(this.dir, hash), bytes, { flush });
    }
    return id;
  }
}
