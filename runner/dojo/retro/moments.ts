import { Cache } from '../../base/cache';
import { decodeText } from '../../base/decode-text';
import { counted } from '../../base/words';
import { isRun, withAmbersMerged, type Action, type Entry, type Run } from '../../journal/entries';
import { changedPaths, type Files } from '../../journal/snapshot';
import { elapsedTimes } from '../../journal/elapsed';
import { duration } from '../../reports/history';
import { isFeature, isJestTest, isSource } from '../../solution/file-kinds';
import type { CodeFile } from '../../syntax/study';
import type { TeamExport } from '../export/team-export';
import type { CourseNames } from './course-names';
import { SLICES, type Moment } from './retro-data';

const ACTIONS: Readonly<Record<Action['kind'], string>> = {
  start: 'The step had just begun.',
  again: 'The team had begun the step again.',
  reset: 'The team had reset the step.',
  rescue: 'The team had taken a reference solution.',
  restore: 'The team had restored earlier files.',
  revert: 'The practice mode had reverted the files.',
  undo: 'The team had used undo.',
};

export interface TimedRun {
  readonly run: Run;
  /** Since the team began, without its breaks. */
  readonly ms: number;
  readonly previous?: Entry;
}

/** A team's lights: its runs, with each row of ambers as one. */
export function timedRuns(entries: readonly Entry[]): TimedRun[] {
  const times = elapsedTimes(entries);
  const merged = withAmbersMerged(entries.map((entry, index) => ({ ...entry, ms: times[index] })));
  return merged.flatMap((entry, index) =>
    isRun(entry) ? [{ run: entry, ms: entry.ms, previous: merged[index - 1] }] : [],
  );
}

export function momentsOf(
  { snapshots }: TeamExport,
  runs: readonly TimedRun[],
  spanMs: number,
  names: CourseNames,
): Moment[] {
  const texts = new Cache<Uint8Array, string>();
  const codeIn = (files: Files, paths: readonly string[]): CodeFile[] =>
    paths.flatMap((path) => {
      const bytes = files.get(path);
      return bytes ? [{ path, text: texts.get(bytes, () => decodeText(bytes)) }] : [];
    });
  function changeOf({ run, previous }: TimedRun): Moment['change'] {
    const before = previous ? snapshots.get(previous.snapshot) : new Map();
    const after = snapshots.get(run.snapshot);
    if (!before || !after) return undefined;
    const paths = changedPaths(before, after).filter(
      (path) => previous || isSource(path) || isJestTest(path) || isFeature(path),
    );
    return { before: codeIn(before, paths), after: codeIn(after, paths) };
  }
  return runs.map((timed) => ({
    light: timed.run.light,
    step: timed.run.step,
    at: duration(timed.ms),
    slice: Math.min(SLICES - 1, Math.floor((timed.ms / spanMs) * SLICES)),
    notes: notesOn(timed, names),
    change: changeOf(timed),
  }));
}

function notesOn({ run, previous }: TimedRun, names: CourseNames): string[] {
  const { source, tests } = run.change;
  return [
    !previous && 'The first run: these are the files that the team began with.',
    previous && !isRun(previous) && ACTIONS[previous.kind],
    source + tests > 0 &&
      `Added or removed: ${counted(source, 'line')} of code, ${tests} of tests.`,
    run.ownTests === 'failed' && "One of the team's own tests failed.",
    run.check && `Not passing: ${names.check(run.step, run.check)}.`,
    run.mistake && `Looks like: ${names.mistake(run.step, run.mistake).name}.`,
    run.complete && 'Every check of the step passed.',
  ].filter((note) => typeof note === 'string');
}
