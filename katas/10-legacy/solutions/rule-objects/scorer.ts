export interface Settings {
  startLevel: number;
  dropPoints: boolean;
}

export interface Surroundings {
  now: () => number;
  settings: Settings;
}

export const settings: Settings = { startLevel: 1, dropPoints: true };

/** All that a rule may know of one piece. */
interface Move {
  readonly lines: number;
  readonly spin: boolean;
  readonly leavesNothing: boolean;
  readonly level: number;
  readonly time: number;
}

interface Earning {
  readonly label: string;
  readonly points: number;
}

/** It is told of every move, and remembers what it needs. */
interface Rule {
  earningsFor(move: Move): Earning[];
}

const TETRIS_LINES = 4;
const CLEAR_NAMES = ['', 'Single', 'Double', 'Triple', 'Tetris'];
const PLAIN_POINTS = [0, 100, 300, 500, 800];
const SPIN_POINTS = [400, 800, 1200, 1600];
const BACK_TO_BACK_FACTOR = 1.5;

class LineRule implements Rule {
  private followsDifficultClear = false;

  earningsFor({ lines, spin, level }: Move): Earning[] {
    const label = `${spin ? 'T-spin' : ''} ${CLEAR_NAMES[lines]}`.trim();
    const points = (spin ? SPIN_POINTS : PLAIN_POINTS)[lines] * level;
    if (lines === 0) return spin ? [{ label, points }] : [];

    const isDifficult = spin || lines === TETRIS_LINES;
    const isBackToBack = isDifficult && this.followsDifficultClear;
    this.followsDifficultClear = isDifficult;
    if (!isBackToBack) return [{ label, points }];
    return [{ label: `Back-to-back ${label}`, points: points * BACK_TO_BACK_FACTOR }];
  }
}

const COMBO_POINTS = 50;
const LONGEST_PAID_COMBO = 10;
const LONGEST_PAUSE_MS = 30_000;

class ComboRule implements Rule {
  private previous?: Move;
  private combo = 0;

  earningsFor(move: Move): Earning[] {
    this.combo = this.continuesWith(move) ? this.combo + 1 : 0;
    this.previous = move;
    const points = COMBO_POINTS * Math.min(this.combo, LONGEST_PAID_COMBO) * move.level;
    return this.combo > 0 ? [{ label: `combo ${this.combo}`, points }] : [];
  }

  private continuesWith({ lines, time }: Move): boolean {
    if (!this.previous?.lines || lines === 0) return false;
    return time - this.previous.time <= LONGEST_PAUSE_MS;
  }
}

const ALL_CLEAR_POINTS = 1000;
const TETRIS_ALL_CLEAR_POINTS = 2000;

class AllClearRule implements Rule {
  earningsFor({ lines, leavesNothing }: Move): Earning[] {
    const points = lines === TETRIS_LINES ? TETRIS_ALL_CLEAR_POINTS : ALL_CLEAR_POINTS;
    return lines > 0 && leavesNothing ? [{ label: 'all clear', points }] : [];
  }
}

const LINES_PER_LEVEL = 10;
const HIGHEST_LEVEL = 15;
const MOST_PAID_SOFT_ROWS = 20;
const POINTS_PER_HARD_ROW = 2;

export class Scorer {
  private readonly rules: Rule[] = [new LineRule(), new ComboRule(), new AllClearRule()];
  private readonly log: string[] = [];
  private score = 0;
  private lines = 0;

  constructor(private readonly surroundings: Surroundings = { now: () => Date.now(), settings }) {}

  lock(rows: string[], soft: number, hard: number, spin = false): number {
    const move = this.moveOf(rows, spin);
    const earnings = this.rules.flatMap((rule) => rule.earningsFor(move));
    const points = earnings.reduce((sum, one) => sum + one.points, this.dropPoints(soft, hard));
    this.score += points;
    this.lines += move.lines;

    const labels = earnings.map(({ label }) => label).join(', ');
    if (labels) this.log.push(`${labels}: ${points}`);
    if (this.level() > move.level) this.log.push(`Level ${this.level()}`);
    return points;
  }

  report(): string {
    const totals = `Score ${this.score}, lines ${this.lines}, level ${this.level()}`;
    return [...this.log, totals].join('\n');
  }

  private moveOf(rows: readonly string[], spin: boolean): Move {
    const staying = rows.filter((row) => row.includes('-'));
    return {
      lines: rows.length - staying.length,
      spin,
      leavesNothing: !staying.join('').includes('x'),
      level: this.level(),
      time: this.surroundings.now(),
    };
  }

  private level(): number {
    const { startLevel } = this.surroundings.settings;
    return Math.min(HIGHEST_LEVEL, startLevel + Math.floor(this.lines / LINES_PER_LEVEL));
  }

  private dropPoints(soft: number, hard: number): number {
    const points = Math.min(soft, MOST_PAID_SOFT_ROWS) + hard * POINTS_PER_HARD_ROW;
    return this.surroundings.settings.dropPoints ? points : 0;
  }
}
