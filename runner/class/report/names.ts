import { hashOf } from '../../base/hash';
import { folded } from '../../pages/matcher';

/** What each student is called while names are hidden. The numbers do not follow the alphabet. */
export function aliasesFor(names: readonly string[]): string[] {
  const salt = hashOf(names.join());
  const hashes = names.map((name) => hashOf(salt + name));
  const places = new Map(hashes.toSorted().map((hash, place) => [hash, place + 1]));
  return hashes.map((hash) => `Student ${places.get(hash)}`);
}

/** The words to blot out of code and messages then: those of the names, unless the course uses them. */
export function telltaleWords(names: readonly string[], courseText: string): string[] {
  const wordsOf = (text: string): string[] => folded(text).match(/\p{L}{2,}|\d{4,}/gu) ?? [];
  const everyday = new Set(wordsOf(courseText));
  const words = names
    .map(wordsOf)
    .flatMap((parts) => [...parts, parts.join(''), parts.toReversed().join('')]);
  return [...new Set(words)].filter((word) => word !== '' && !everyday.has(word));
}
