import type { StepHunt } from '../results/hunt-result';
import type { Result } from '../results/result';
import type { Solution } from '../solution/solution';
import type { Owner } from './intake/upload';

export type SubmissionState = 'graded' | 'missing' | 'unreadable' | 'ambiguous' | 'runner-fault';

/** One student's or group's upload, with its mark: what the report and the feedback pages show. */
export interface MarkedSubmission extends Pick<Owner, 'late' | 'members'> {
  /** Unique in the class. */
  readonly name: string;
  readonly state: SubmissionState;
  /** Why it has no result. */
  readonly reason?: string;
  readonly repairs: readonly string[];
  readonly result?: Result;
  /** Out of 100, with weights and any override applied. Absent is a blank, never a zero. */
  readonly mark?: number;
  readonly overrideReason?: string;
  /** How many known mistakes their own tests caught, when that was asked for. */
  readonly hunt?: { readonly caught: number; readonly total: number };
  readonly huntSteps?: readonly StepHunt[];
  readonly solution?: Solution;
  /** Set when all their code for the graded steps is the course's own. */
  readonly codeFrom?: 'starter' | 'reference';
  /** The text of the journal's list of runs, when their workspace was uploaded. */
  readonly journal?: string;
}

export interface MarkedClass {
  readonly title: string;
  /** The ids of the steps that were graded. */
  readonly steps: readonly string[];
  readonly seed: number;
  readonly stretch?: boolean;
  readonly timeoutMs?: number;
  /** By the id of a step, or `hunt`. A part that is not listed has weight 1. */
  readonly weights?: Readonly<Record<string, number>>;
  readonly containment: 'permissions' | 'bubblewrap';
  /** Groups of names whose code is the same, the largest first. */
  readonly identical?: readonly (readonly string[])[];
  readonly submissions: readonly MarkedSubmission[];
}
