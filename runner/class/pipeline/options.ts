export interface MarkingOptions {
  readonly out?: string;
  readonly steps?: readonly string[];
  readonly dryRun?: boolean;
  readonly stretch?: boolean;
  readonly isolateSteps?: boolean;
  readonly hunt?: boolean;
  readonly gradebook?: string;
  readonly gradebookColumn?: string;
  readonly gradebookMax?: number;
  readonly jobs?: number;
}
