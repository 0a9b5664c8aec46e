import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '../base/files';
import type { Step } from './course';

export const REFACTORING = 'Refactoring';

/**
 * The lists of hints.md by their headings: a check's name, or Refactoring.
 * Headings in a row share the list that follows them.
 */
export function hintsOf(step: Step): Map<string, string[]> {
  const path = join(step.dir, 'hints.md');
  const hints = new Map<string, string[]>();
  let shared: string[] = [];
  for (const section of (existsSync(path) ? readText(path) : '').split(/^## /m).slice(1)) {
    const [heading, ...body] = section.split('\n');
    if (shared.length > 0) shared = [];
    shared.push(
      ...body
        .join('\n')
        .split(/^(?:\d+\.|[-*]) /m)
        .slice(1)
        .map(unwrapped),
    );
    hints.set(heading.trim(), shared);
  }
  return hints;
}

/** Joins the lines of a list item's prose, and keeps those of its fenced code. */
function unwrapped(item: string): string {
  return item
    .split(/^ *```.*$/m)
    .map((part, index) =>
      index % 2 ? part.replace(/^\n|\n$/g, '') : part.trim().replace(/\s*\n\s*/g, ' '),
    )
    .filter(Boolean)
    .join('\n');
}
