import type { Step } from '../course/course';
import { hasFailed, lightOfTests } from '../journal/run-facts';
import { lightOf, type CheckResult, type Light, type OwnTestResult } from '../results/result';
import type { Failed } from './check-run';
import type { Plan, Reveal } from './plan';

/** How the learner's files stand, as far as that is known yet. */
export interface Verdict {
  readonly step: Step;
  readonly reveal: Reveal;
  readonly light: Light;
  /** The course's check that does not pass. */
  readonly failure?: CheckResult;
  /** Whether that check has passed before. */
  readonly regression?: boolean;
  /** Absent until they have run, which a red does not wait for. */
  readonly ownTests?: readonly OwnTestResult[];
  /** The learner's own tests drive this step, and they have none of it. */
  readonly lacksTests?: boolean;
  /** Why nothing could be run. */
  readonly problem?: string;
  /** Of the step's checks. */
  readonly passed: number;
  readonly total: number;
  /** Green, with no check left to reveal. */
  readonly complete: boolean;
  /** Unscored remarks. */
  readonly notes: readonly string[];
}

export interface Findings {
  readonly failed?: Failed;
  readonly ownTests?: readonly OwnTestResult[];
  readonly lacksTests?: boolean;
  readonly passed: number;
  readonly notes: readonly string[];
}

export function verdictOf(plan: Plan, { failed, ...findings }: Findings): Verdict {
  const light = failed ? lightOf(failed.result.status) : lightOfOwn(findings);
  return {
    ...findings,
    step: plan.step,
    reveal: plan.reveal,
    light,
    failure: failed?.result,
    regression: failed && plan.passedBefore.has(failed.check),
    total: plan.checks.get(plan.step)?.length ?? 0,
    complete: light === 'green' && plan.hidden.length === 0,
  };
}

export function unrunnable(step: Step, problem: string): Verdict {
  return {
    step,
    reveal: step.reveal,
    light: 'amber',
    problem,
    passed: 0,
    total: 0,
    complete: false,
    notes: [],
  };
}

export function failingTestOf({ ownTests }: Pick<Verdict, 'ownTests'>): OwnTestResult | undefined {
  return ownTests?.find(hasFailed);
}

function lightOfOwn({ ownTests = [], lacksTests }: Omit<Findings, 'failed'>): Light {
  const light = lightOfTests(ownTests);
  return light === 'green' && lacksTests ? 'red' : light;
}
