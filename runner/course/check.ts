import type { WrittenStep } from '../kit/generated';
import type { Script } from '../kit/script';
import type { Position } from '../results/failure';
import type { Step } from './course';

/** One scenario, written or generated, as the script that its steps recorded. */
export interface Case {
  readonly script: Script;
  /** A generated case's steps, to print. */
  readonly written?: readonly WrittenStep[];
  /** Looks for the smallest case like this one of which `fails` holds; undefined ends the search. */
  shrink?(fails: (smaller: Case) => Promise<boolean | undefined>): Promise<void>;
}

/** What is worth one point. */
export interface Check {
  readonly id: string;
  readonly kind: 'scenario' | 'generated';
  readonly name: string;
  readonly step: Step;
  readonly stretch: boolean;
  readonly position?: Position;
  /** A scenario has one; a generated check has many, the smallest first. */
  cases(seed: number): readonly Case[];
}
