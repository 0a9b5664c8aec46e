import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { zipSync, type Zippable } from 'fflate';

export type Files = Record<string, string | Uint8Array>;

const made: string[] = [];
afterAll(() => made.forEach((dir) => rmSync(dir, { recursive: true, force: true })));

/** A temporary folder with these files. A path that ends in a slash is an empty folder. */
export function folderOf(files: Files): string {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'kata class ')));
  made.push(dir);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, `${path}x`)), { recursive: true });
    if (!path.endsWith('/')) writeFileSync(join(dir, path), content);
  }
  return dir;
}

/** A zip of these files, in which those named in `links` are symbolic links. */
export function zipOf(files: Files, links: readonly string[] = [], level: 0 | 1 = 1): Buffer {
  const entries: Zippable = {};
  for (const [path, content] of Object.entries(files)) {
    const asLink = links.includes(path) ? { os: 3, attrs: 0o120777 * 2 ** 16 } : {};
    entries[path] = [Buffer.from(content), { level, ...asLink }];
  }
  return Buffer.from(zipSync(entries));
}

export function zipFile(files: Files, links: readonly string[] = []): string {
  return join(folderOf({ 'download.zip': zipOf(files, links) }), 'download.zip');
}

export function under(folder: string, files: Files | ReadonlyMap<string, string>): Files {
  const entries = files instanceof Map ? [...files] : Object.entries(files);
  return Object.fromEntries(entries.map(([path, content]) => [folder + path, content]));
}
