import { builtPath } from '../../base/package-root';
import { counted } from '../../base/words';
import type { Course } from '../../course/course';
import { medianIfAny, statisticsOf, type Statistics } from '../../journal/statistics';
import { renderPage } from '../../pages/render-page';
import { duration } from '../../reports/history';
import { CourseNames } from './course-names';
import type { Gathered } from './gather';
import { momentsOf, timedRuns, type TimedRun } from './moments';
import type { MetMistake, Place, RetroData, Spread, TeamData } from './retro-data';
import { solutionsOf, stepsWorkedOn } from './solutions';
import { Retro } from './view/retro';
import { retroStyles } from './view/styles';

const MINUTE = 60_000;
const TICKS = 6;
const TICK_MINUTES = [1 / 30, 1 / 12, 1 / 6, 0.5, 1, 2, 3, 4, 5, 8, 10, 12, 15, 20, 25, 30];

export function renderRetro(data: RetroData): string {
  const script = builtPath('dojo', 'retro', 'view', 'page-script.js');
  return renderPage({ title: data.title, view: Retro, data, styles: retroStyles, script });
}

export function retroData({ teams, skipped }: Gathered, course: Course, title: string): RetroData {
  const names = new CourseNames(course);
  const runs = teams.map(({ entries }) => timedRuns(entries));
  const statistics = teams.map(({ entries }) => statisticsOf(entries));
  const tickMs = tickFor(Math.max(...runs.map((some) => some.at(-1)?.ms ?? 0)));
  const cycles = statistics.flatMap((team) => team.cycles.map(({ ms }) => ms));
  const changes = statistics.flatMap(({ changeSizes }) => changeSizes);
  const reds = statistics.flatMap(({ longestRed }) => longestRed?.ms ?? []);
  return {
    title,
    figures: {
      Lights: String(runs.flat().length),
      'Cycles to green': String(cycles.length),
      'Median cycle': shownTime(medianIfAny(cycles)),
      'Median change': shownLines(medianIfAny(changes)),
      'Longest red': shownTime(reds.length > 0 ? Math.max(...reds) : undefined),
    },
    ticks: Array.from({ length: TICKS }, (_, tick) =>
      tick === 0 ? '0' : roundTime(tick * tickMs),
    ),
    teams: teams.map((team, index) => ({
      name: team.team,
      moments: momentsOf(team, runs[index], tickMs * TICKS, names),
      steps: stepsWorkedOn(team).map((id) => ({
        id,
        complete: statistics[index].completed.includes(id),
      })),
      ...rhythmOf(statistics[index], runs[index]),
    })),
    spreads: [
      spread(
        'Cycle lengths',
        cycles,
        [1, 2, 5, 10].map((minutes) => minutes * MINUTE),
        roundTime,
      ),
      spread('Change sizes', changes, [2, 5, 10, 20], shownLines),
    ],
    mistakes: mistakesOf(runs, names),
    solutions: solutionsOf(teams, course),
    skipped,
  };
}

function tickFor(longestMs: number): number {
  const least = longestMs / TICKS / MINUTE;
  const minutes = TICK_MINUTES.find((round) => round >= least) ?? Math.ceil(least / 60) * 60;
  return Math.round(minutes * MINUTE);
}

const roundTime = (ms: number): string => duration(ms).replace(/ 0 (s|min)$/, '');
const shownTime = (ms?: number): string => (ms === undefined ? '–' : duration(ms));
const shownLines = (lines?: number): string =>
  lines === undefined ? '–' : counted(Math.round(lines), 'line');

function rhythmOf(
  { cycles, testFirst, greenToGreenMs, medianChange, refactorings, longestRed }: Statistics,
  runs: readonly TimedRun[],
): Pick<TeamData, 'rhythm' | 'longestRed'> {
  const began = runs.findIndex(({ run }) => longestRed && run.time >= longestRed.time);
  return {
    rhythm: {
      Cycles: String(cycles.length),
      'Own test first': String(testFirst),
      Refactorings: String(refactorings),
      'Median cycle': shownTime(greenToGreenMs),
      'Median change': shownLines(medianChange),
    },
    longestRed: longestRed && { length: duration(longestRed.ms), moment: Math.max(0, began) },
  };
}

function spread(
  title: string,
  values: readonly number[],
  bounds: readonly number[],
  shown: (value: number) => string,
): Spread {
  const bands = [...bounds, Infinity].map((most, index) => ({
    label: most === Infinity ? `over ${shown(bounds[index - 1])}` : `up to ${shown(most)}`,
    count: values.filter((value) => value > (bounds[index - 1] ?? -1) && value <= most).length,
  }));
  return { title, bands };
}

/** Those that most teams met come first. */
function mistakesOf(teams: readonly (readonly TimedRun[])[], names: CourseNames): MetMistake[] {
  const met = new Map<string, MetMistake & { places: Place[] }>();
  teams.forEach((runs, team) =>
    runs.forEach(({ run: { mistake: id, step } }, moment) => {
      if (!id) return;
      const mistake = met.get(id) ?? { ...names.mistake(step, id), step, places: [] as Place[] };
      if (mistake.places.at(-1)?.team !== team) mistake.places.push({ team, moment });
      met.set(id, mistake);
    }),
  );
  return [...met.values()].sort((a, b) => b.places.length - a.places.length);
}
