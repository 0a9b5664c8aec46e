import type { ContainmentLevel } from '../../sandbox/containment';

export interface GradeOptions {
  readonly out?: string;
  readonly steps?: readonly string[];
  readonly dryRun?: boolean;
  readonly seed?: number;
  readonly stretch?: boolean;
  /** In milliseconds. */
  readonly timeout: number;
  readonly isolateSteps?: boolean;
  readonly hunt?: boolean;
  readonly gradebook?: string;
  readonly gradebookColumn?: string;
  readonly gradebookMax?: number;
  readonly jobs?: number;
  readonly containment?: ContainmentLevel;
  readonly format: string;
  readonly course?: string;
}
