import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { decodeText } from './decode-text';
import { codeOf, messageOf, UserError } from './errors';

/** The text of a file that a user named, however it was saved. */
export function readText(path: string): string {
  try {
    return decodeText(readFileSync(path));
  } catch (error) {
    const reasons: Record<string, string> = {
      ENOENT: 'does not exist. Check its name.',
      EISDIR: 'is a folder. Name a file.',
    };
    const reason = reasons[codeOf(error) ?? ''] ?? `cannot be read: ${messageOf(error)}`;
    throw new UserError(`${path} ${reason}`);
  }
}

/** The files beneath a folder, sorted, as paths from it with forward slashes; none if it is absent. */
export function filesUnder(dir: string): string[] {
  if (!existsSync(dir)) return [];
  return readdirSync(dir, { withFileTypes: true })
    .flatMap((entry) =>
      entry.isDirectory()
        ? filesUnder(join(dir, entry.name)).map((path) => `${entry.name}/${path}`)
        : [entry.name],
    )
    .sort();
}

export function isInside(dir: string, path: string): boolean {
  const fromDir = relative(dir, path);
  return fromDir.split(sep)[0] !== '..' && !isAbsolute(fromDir);
}

/** A path that a terminal in `cwd` can open, and as short as that allows. */
export function shownPath(cwd: string, path: string): string {
  const fromCwd = relative(cwd, path) || '.';
  return fromCwd.length < path.length ? fromCwd : path;
}

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
