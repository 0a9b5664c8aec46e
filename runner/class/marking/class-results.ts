import type { StepHunt } from '../../results/hunt-result';
import type { Result } from '../../results/result';
import type { ContainmentLevel } from '../../sandbox/containment';
import type { Owner, Platform } from '../intake/upload';
import type { MarkedClass, MarkedSubmission } from '../marked-class';

/** All that a result depends on, besides the solution. */
export interface Settings {
  readonly steps: readonly string[];
  readonly seed: number;
  readonly timeoutMs: number;
  readonly stretch: boolean;
  readonly isolateSteps: boolean;
  readonly hunt: boolean;
  readonly containment: ContainmentLevel;
  readonly runnerVersion: string;
  readonly nodeVersion: string;
  /** Of the course and the runner's code, which can change within a version. */
  readonly courseHash: string;
}

/** What grading found in one solution. */
export interface Grade {
  readonly result: Result;
  readonly hunt?: MarkedSubmission['hunt'];
  readonly huntSteps?: readonly StepHunt[];
  /** The steps that scored better on top of the references, and were counted so. */
  readonly isolatedSteps?: readonly string[];
}

export interface Submission extends MarkedSubmission, Owner, Pick<Grade, 'isolatedSteps'> {
  /** The mark before any override. */
  readonly computedMark?: number;
  readonly gradedWith?: Settings & { readonly solutionHash: string };
}

/** What results.json holds, with each solution and journal beside it. */
export interface ClassResults extends Pick<MarkedClass, 'identical'> {
  readonly title: string;
  readonly platform: Platform;
  /** The folder of a course other than the built-in one. */
  readonly course?: string;
  readonly settings: Settings;
  /** About the download as a whole. */
  readonly notes: readonly string[];
  readonly submissions: readonly Submission[];
}

export interface WeighedResults extends ClassResults {
  readonly weights: Readonly<Record<string, number>>;
}
