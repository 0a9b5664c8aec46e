import { median } from '../base/median';
import { isRun, withAmbersMerged, type Entry, type Run } from './entries';

/** A longer wait between two entries is a break, and counts towards no duration. */
const BREAK_MS = 30 * 60_000;

/** From one green, through red, to the next. */
export interface Cycle {
  readonly step: string;
  /** The time of the green that ended it. */
  readonly time: string;
  readonly ms: number;
  /** Lines added or removed. */
  readonly lines: number;
  /** A test was written and seen to fail before the code that passed it. */
  readonly testFirst: boolean;
}

export interface Statistics {
  /** With each row of ambers counted once. */
  readonly runs: number;
  readonly lights: Readonly<Record<Run['light'], number>>;
  readonly cycles: readonly Cycle[];
  /** How many of the cycles. */
  readonly testFirst: number;
  /** The median cycle. */
  readonly greenToGreenMs?: number;
  /** The lines added or removed by each run that changed any. */
  readonly changeSizes: readonly number[];
  readonly medianChange?: number;
  /** Changes of the source from green to green, with no red between. */
  readonly refactorings: number;
  /** The longest time from losing green to regaining it, or to the journal's end. */
  readonly longestRed?: { readonly step: string; readonly time: string; readonly ms: number };
  /** The steps in the order that they were reached, and those whose every check passed. */
  readonly steps: readonly string[];
  readonly completed: readonly string[];
  /** The ids of the diagnosed mistakes, each with its number of runs. */
  readonly mistakes: readonly {
    readonly id: string;
    readonly step: string;
    readonly runs: number;
  }[];
}

/** A run, at a time from which the breaks before it are left out. */
type TimedRun = Run & { readonly at: number };

/** The runs after one green, up to and including the next if there is one. */
interface Stretch {
  readonly from: number;
  readonly followsGreen: boolean;
  readonly runs: TimedRun[];
}

export function statisticsOf(entries: readonly Entry[]): Statistics {
  const runs = withAmbersMerged(entries).filter(isRun);
  const stretches = stretchesOf(entries);
  const cycles = stretches.filter(isCycle).map(cycleOf);
  const changeSizes = runs.map((run) => linesOf([run])).filter(Boolean);
  const lit = (light: Run['light']): number => runs.filter((run) => run.light === light).length;
  const stepsOf = (some: readonly Entry[]): string[] => [...new Set(some.map(({ step }) => step))];
  return {
    runs: runs.length,
    lights: { red: lit('red'), amber: lit('amber'), green: lit('green') },
    cycles,
    testFirst: cycles.filter(({ testFirst }) => testFirst).length,
    greenToGreenMs: medianIfAny(cycles.map(({ ms }) => ms)),
    changeSizes,
    medianChange: medianIfAny(changeSizes),
    refactorings: stretches.filter(isRefactoring).length,
    longestRed: longestRedOf(stretches),
    steps: stepsOf(entries),
    completed: stepsOf(runs.filter(({ complete }) => complete)),
    mistakes: mistakesOf(runs),
  };
}

export function medianIfAny(values: readonly number[]): number | undefined {
  return values.length > 0 ? median(values) : undefined;
}

/** For each entry, the milliseconds since the first, without the breaks. */
export function elapsedTimes(entries: readonly Entry[]): number[] {
  let at = 0;
  return entries.map((entry, index) => {
    const gap = Date.parse(entry.time) - Date.parse((entries[index - 1] ?? entry).time);
    return gap > 0 && gap <= BREAK_MS ? (at += gap) : at;
  });
}

/** An action ends a stretch too: a green that undo brought about is no cycle. */
function stretchesOf(entries: readonly Entry[]): Stretch[] {
  const stretches: Stretch[] = [{ from: 0, followsGreen: false, runs: [] }];
  const times = elapsedTimes(entries);
  entries.forEach((entry, index) => {
    const at = times[index];
    if (isRun(entry)) stretches[stretches.length - 1].runs.push({ ...entry, at });
    if (!isRun(entry) || entry.light === 'green')
      stretches.push({ from: at, followsGreen: isRun(entry), runs: [] });
  });
  return stretches.filter(({ runs }) => runs.length > 0);
}

const linesOf = (runs: readonly Run[]): number =>
  runs.reduce((sum, { change }) => sum + change.source + change.tests, 0);
const endsGreen = ({ runs }: Stretch): boolean => runs.at(-1)?.light === 'green';
const hasRed = ({ runs }: Stretch): boolean => runs.some(({ light }) => light === 'red');

function isCycle(stretch: Stretch): boolean {
  return endsGreen(stretch) && hasRed(stretch) && linesOf(stretch.runs) > 0;
}

function isRefactoring(stretch: Stretch): boolean {
  const changesSource = stretch.runs.some(({ change }) => change.source > 0);
  return stretch.followsGreen && endsGreen(stretch) && !hasRed(stretch) && changesSource;
}

function cycleOf({ from, runs }: Stretch): Cycle {
  const { step, time, at } = runs[runs.length - 1];
  const written = runs.findIndex(({ change }) => change.tests > 0);
  const seenToFail = runs.findIndex(
    (run, index) => index >= written && run.ownTests === 'failed' && !run.flawed,
  );
  const coded = runs.findLastIndex(({ change }) => change.source > 0);
  const testFirst = written >= 0 && seenToFail >= 0 && coded > seenToFail;
  return { step, time, ms: at - from, lines: linesOf(runs), testFirst };
}

function longestRedOf(stretches: readonly Stretch[]): Statistics['longestRed'] {
  return stretches
    .filter(hasRed)
    .map(({ runs }) => {
      const [{ step, time, at }] = runs;
      return { step, time, ms: runs[runs.length - 1].at - at };
    })
    .sort((a, b) => b.ms - a.ms)[0];
}

function mistakesOf(runs: readonly Run[]): Statistics['mistakes'] {
  const found = new Map<string, Statistics['mistakes'][number]>();
  for (const { mistake: id, step } of runs) {
    if (id) found.set(id, { id, step, runs: (found.get(id)?.runs ?? 0) + 1 });
  }
  return [...found.values()];
}
