import type { Contender } from '../../pages/contenders';
import type { Light } from '../../results/result';
import type { CodeFile } from '../../syntax/study';
import type { Skipped } from './gather';

/** The time line is cut into this many slices. The lights of one slice are drawn in a column. */
export const SLICES = 48;

/** One light, and what led to it. */
export interface Moment {
  readonly light: Light;
  readonly step: string;
  /** Such as "12 min": since the team began. */
  readonly at: string;
  readonly slice: number;
  /** Sentences on what failed, and what the runner did before this run. */
  readonly notes: readonly string[];
  /** The files that changed. Absent where a snapshot was lost. */
  readonly change?: { readonly before: readonly CodeFile[]; readonly after: readonly CodeFile[] };
}

/** A light of the page: the index of its team, and its own among the team's. */
export interface Place {
  readonly team: number;
  readonly moment: number;
}

export interface TeamData {
  readonly name: string;
  readonly moments: readonly Moment[];
  readonly steps: readonly { readonly id: string; readonly complete: boolean }[];
  /** The cells of its row in the table, by their headings. */
  readonly rhythm: Readonly<Record<string, string>>;
  readonly longestRed?: { readonly length: string; readonly moment: number };
}

export interface MetMistake {
  readonly name: string;
  readonly step: string;
  readonly explanation?: string;
  /** Where each team that met it first did. */
  readonly places: readonly Place[];
}

export interface Spread {
  readonly title: string;
  readonly bands: readonly { readonly label: string; readonly count: number }[];
}

/** All that the page shows. It goes to the browser as JSON. */
export interface RetroData {
  readonly title: string;
  readonly figures: Readonly<Record<string, string>>;
  /** Labels for the time line, at equal distances from its start. */
  readonly ticks: readonly string[];
  readonly teams: readonly TeamData[];
  readonly spreads: readonly Spread[];
  readonly mistakes: readonly MetMistake[];
  readonly solutions: readonly { readonly step: string; readonly contenders: Contender[] }[];
  readonly skipped: readonly Skipped[];
}
