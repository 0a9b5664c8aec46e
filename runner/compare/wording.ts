import { counted, listed } from '../base/words';
import type { Contender } from '../pages/contenders';
import type { StepComparison } from './compare';
import type { Disagreement } from './disagreement';

export const SPEED_NOTE =
  'Time is for the same generated work, here and now. Read little into a small gap.';

/** The solutions with their checks and their time in words, for the terminal and the page alike. */
export function contendersOf({ solutions }: StepComparison): Contender[] {
  const fastest = Math.min(...solutions.map(({ milliseconds }) => milliseconds ?? Infinity));
  return solutions.map(({ label, files, size, shape, score, maxScore, fails, milliseconds }) => ({
    ...{ label, files, size, shape },
    behaviour: fails.join(),
    facts: {
      Checks: `${score} of ${maxScore}`,
      Time: milliseconds ? timeOf(milliseconds, fastest) : '–',
    },
  }));
}

export function verdictOn({ disagreement, cases, solutions }: StepComparison): string {
  if (disagreement)
    return `The smallest input found on which they disagree (${disagreement.check}):`;
  return solutions.every(({ status }) => status === 'passed')
    ? `They agree on all ${counted(cases, 'case')}.`
    : 'They fail alike: no input was found on which they disagree.';
}

export function headingOf({ solutions, failure }: Disagreement['answers'][number]): string {
  return failure ? `${listed(solutions)}:` : `${listed(solutions)}: as expected.`;
}

function timeOf(ms: number, fastest: number): string {
  const [amount, unit] = ms < 1 ? [ms * 1000, 'µs'] : [ms, 'ms'];
  return `${Number(amount.toPrecision(2))} ${unit} (${(ms / fastest).toFixed(1)}×)`;
}
