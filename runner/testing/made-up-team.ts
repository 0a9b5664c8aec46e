import type { TeamExport } from '../dojo/export/team-export';
import { Journal, type RunFacts } from '../journal/journal';
import { newState } from '../workspace/state';
import { tempFolder } from './folders';

export type MadeUpRun = Partial<RunFacts> & { readonly minute: number; readonly code: string };

/** The export of a team that saved src/minesweeper.ts at these minutes of an evening. */
export function madeUpTeam(team: string, runs: readonly MadeUpRun[]): TeamExport {
  let now = new Date('2026-03-05T18:00:00Z');
  const start = now.getTime();
  const journal = new Journal(tempFolder(), () => now);
  const snapshots = new Map();
  let files = new Map();
  for (const { minute, code, ...facts } of runs) {
    now = new Date(start + minute * 60_000);
    files = new Map([['src/minesweeper.ts', Buffer.from(code)]]);
    const run = journal.addRun(files, { step: 'minesweeper', light: 'red', ...facts });
    snapshots.set(run.snapshot, files);
  }
  const { entries } = journal.read();
  const state = newState(entries.at(-1)?.step ?? 'minesweeper', ['minesweeper']);
  return { team, time: now.toISOString(), state, files, entries, snapshots };
}
