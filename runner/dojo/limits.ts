import { MB } from '../base/limits';

/** The limits that a facilitator can meet. docs/facilitators.md states them. */
export const dojoLimits = {
  people: 500,
  rounds: 100,
  nameLength: 100,
  nameListBytes: MB,
  exportBytes: 32 * MB,
  exportRuns: 20_000,
  teams: 100,
  retroBytes: 200 * MB,
} as const;
