export interface Settings {
  startLevel: number;
  dropPoints: boolean;
}

export interface Surroundings {
  now: () => number;
  settings: Settings;
}

export const settings: Settings = { startLevel: 1, dropPoints: true };

interface Award {
  readonly name: string;
  readonly points: number;
  /** Two of these in a row are back-to-back. */
  readonly isDifficult?: boolean;
}

/** Both are by the number of lines, with the points of level 1. */
const PLAIN: readonly (Award | undefined)[] = [
  undefined,
  { name: 'Single', points: 100 },
  { name: 'Double', points: 300 },
  { name: 'Triple', points: 500 },
  { name: 'Tetris', points: 800, isDifficult: true },
];
const SPUN: readonly Award[] = [
  { name: 'T-spin', points: 400 },
  { name: 'T-spin Single', points: 800, isDifficult: true },
  { name: 'T-spin Double', points: 1200, isDifficult: true },
  { name: 'T-spin Triple', points: 1600, isDifficult: true },
];

const BACK_TO_BACK_FACTOR = 1.5;
const COMBO = { points: 50, mostPaid: 10, longestPauseMs: 30_000 };
const ALL_CLEAR = { points: 1000, tetrisPoints: 2000 };
const DROP = { mostSoftRows: 20, pointsPerHardRow: 2 };
const LEVEL = { lines: 10, highest: 15 };
const TETRIS_LINES = 4;

export class Scorer {
  private readonly log: string[] = [];
  private score = 0;
  private lines = 0;
  private clearsInARow = 0;
  private lastClearWasDifficult = false;
  private lastLockAt = 0;

  constructor(private readonly surroundings: Surroundings = { now: () => Date.now(), settings }) {}

  lock(rows: string[], soft: number, hard: number, spin = false): number {
    const lines = rows.filter(isFull).length;
    this.endComboAfterPause();
    const awards = [
      this.lineAward(lines, spin),
      this.comboAward(lines),
      allClearAward(rows, lines),
    ];
    const earned = awards.filter((award) => award !== undefined);
    const points = earned.reduce((sum, award) => sum + award.points, this.dropPoints(soft, hard));

    if (earned.length > 0) this.log.push(`${earned.map(({ name }) => name).join(', ')}: ${points}`);
    this.score += points;
    this.addLines(lines);
    return points;
  }

  report(): string {
    return [...this.log, `Score ${this.score}, lines ${this.lines}, level ${this.level}`].join(
      '\n',
    );
  }

  private get level(): number {
    const gained = Math.floor(this.lines / LEVEL.lines);
    return Math.min(this.surroundings.settings.startLevel + gained, LEVEL.highest);
  }

  private endComboAfterPause(): void {
    const now = this.surroundings.now();
    if (now - this.lastLockAt > COMBO.longestPauseMs) this.clearsInARow = 0;
    this.lastLockAt = now;
  }

  private lineAward(lines: number, spin: boolean): Award | undefined {
    const award = (spin ? SPUN : PLAIN)[lines];
    if (!award) return undefined;
    const isBackToBack = award.isDifficult && this.lastClearWasDifficult;
    if (lines > 0) this.lastClearWasDifficult = Boolean(award.isDifficult);
    const points = award.points * this.level;
    return isBackToBack
      ? { name: `Back-to-back ${award.name}`, points: points * BACK_TO_BACK_FACTOR }
      : { name: award.name, points };
  }

  private comboAward(lines: number): Award | undefined {
    this.clearsInARow = lines > 0 ? this.clearsInARow + 1 : 0;
    const combo = this.clearsInARow - 1;
    if (combo < 1) return undefined;
    const points = COMBO.points * Math.min(combo, COMBO.mostPaid) * this.level;
    return { name: `combo ${combo}`, points };
  }

  private dropPoints(soft: number, hard: number): number {
    if (!this.surroundings.settings.dropPoints) return 0;
    return Math.min(soft, DROP.mostSoftRows) + hard * DROP.pointsPerHardRow;
  }

  private addLines(lines: number): void {
    const before = this.level;
    this.lines += lines;
    if (this.level > before) this.log.push(`Level ${this.level}`);
  }
}

function allClearAward(rows: readonly string[], lines: number): Award | undefined {
  if (lines === 0 || !rows.every((row) => isFull(row) || isEmpty(row))) return undefined;
  const points = lines === TETRIS_LINES ? ALL_CLEAR.tetrisPoints : ALL_CLEAR.points;
  return { name: 'all clear', points };
}

function isFull(row: string): boolean {
  return !row.includes('-');
}

function isEmpty(row: string): boolean {
  return !row.includes('x');
}
