import type { Contestant } from '../../compare/cross/cross';
import type { Course, Step } from '../../course/course';
import { decoded } from '../../solution/read-solution';
import type { TeamExport } from '../export/team-export';
import { goesOf } from './goes';
import { withSharedHistory } from './shared-history';

/** The steps that two or more teams worked on, with each team's last go that has work in it. */
export function contestsAmong(
  exports: readonly TeamExport[],
  { steps }: Course,
): (readonly [Step, Contestant[]])[] {
  const teams = withSharedHistory(exports).map((team) => ({
    label: team.team,
    goes: goesOf(team),
  }));
  const contestantsIn = ({ id }: Step): Contestant[] =>
    teams.flatMap(({ label, goes }) => {
      const files = goes.findLast(({ step, hasWork }) => step === id && hasWork)?.files;
      return files ? [{ label, solution: decoded(files) }] : [];
    });
  return steps
    .map((step) => [step, contestantsIn(step)] as const)
    .filter(([, contestants]) => contestants.length > 1);
}
