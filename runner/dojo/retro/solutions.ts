import { decodeText } from '../../base/decode-text';
import { referencesOf, studyOfSteps } from '../../compare/step-study';
import type { Course, Step } from '../../course/course';
import { isRun, type Run } from '../../journal/entries';
import { changedPaths } from '../../journal/snapshot';
import type { Contender } from '../../pages/contenders';
import { isSource } from '../../solution/file-kinds';
import { study } from '../../syntax/study';
import type { TeamExport } from '../export/team-export';
import type { RetroData } from './retro-data';

/** For each step that a team worked on: the code as each team left it. None of it is run. */
export function solutionsOf(teams: readonly TeamExport[], course: Course): RetroData['solutions'] {
  const worked = new Set(teams.flatMap(stepsWorkedOn));
  const ids = new Set([
    ...course.steps.map(({ id }) => id).filter((id) => worked.has(id)),
    ...worked,
  ]);
  return [...ids].map((id) => {
    const step = course.steps.find((candidate) => candidate.id === id);
    const own = teams.flatMap((team) => contenderOf(team, id, step) ?? []);
    return { step: id, contenders: [...own, ...(step ? referencesOf(step) : [])] };
  });
}

/** A step that a team only passed through on its way to another is left out. */
export function stepsWorkedOn({ entries, state }: TeamExport): string[] {
  const runs = entries.filter(isRun);
  const worked = runs.filter(
    ({ change, complete }) => complete || change.source + change.tests > 0,
  );
  return [...new Set([...worked.map(({ step }) => step), state.current])];
}

function contenderOf(team: TeamExport, id: string, step?: Step): Contender | undefined {
  if (!stepsWorkedOn(team).includes(id)) return undefined;
  const last = team.entries.filter(isRun).findLast((run) => run.step === id);
  const graded = last && team.snapshots.get(last.snapshot);
  const files = team.state.current === id ? team.files : graded;
  if (!files) return undefined;
  const solution = new Map([...files].map(([path, bytes]) => [path, decodeText(bytes)]));
  const isGraded = graded && !changedPaths(graded, files).some(isSource);
  const lastRun = isGraded ? lightInWords(last) : 'not run';
  return {
    label: team.team,
    ...(step
      ? studyOfSteps(solution, [step])
      : study(solution, [...solution.keys()].filter(isSource))),
    facts: { 'Last light': lastRun },
    behaviour: lastRun,
  };
}

function lightInWords({ light, complete }: Run): string {
  if (light !== 'green') return light;
  return complete ? 'green on every check' : 'green on the checks so far';
}
