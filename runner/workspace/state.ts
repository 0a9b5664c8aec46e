import { join } from 'node:path';
import { z } from 'zod';
import { UserError } from '../base/errors';
import { readText } from '../base/files';
import { writeAtomically } from '../base/write-atomically';

export const STATE_DIR = '.kata';

// Loose, so that a field that a later release adds survives being saved by this one.
const stateSchema = z.looseObject({
  format: z.literal(1),
  current: z.string(),
  started: z.array(z.string()),
  scores: z.record(z.string(), z.object({ score: z.number(), maxScore: z.number() })).default({}),
  /** The folder of a course other than the built-in one. */
  course: z.string().optional(),
});

export type State = z.infer<typeof stateSchema>;

const stateFile = (dir: string): string => join(dir, STATE_DIR, 'state.json');

export function readState(dir: string): State {
  try {
    return stateSchema.parse(JSON.parse(readText(stateFile(dir))));
  } catch {
    throw new UserError(`${stateFile(dir)} cannot be read. Delete ${STATE_DIR} and run kata init.`);
  }
}

export function writeState(dir: string, state: State): void {
  writeAtomically(stateFile(dir), `${JSON.stringify(state, null, 2)}\n`);
}
