import { randomUUID } from 'node:crypto';
import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** Leaves the old content or the new, never a part: also on a full disk, or when killed. */
export function writeAtomically(
  path: string,
  content: string | Uint8Array,
  { flush = true } = {},
): void {
  const draft = join(dirname(path), `.${basename(path)}.${randomUUID()}.tmp`);
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(draft, content, { flush });
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}
