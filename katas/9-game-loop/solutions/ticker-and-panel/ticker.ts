const LEVEL_STEP_MS = 100;
const FASTEST_LEVEL = 10;

/** Ticks at the speed of the level. It knows no game, so a test needs none. */
export class Ticker {
  onTick?: () => void;
  private interval?: NodeJS.Timeout;

  constructor(private readonly level: () => number) {}

  get isRunning(): boolean {
    return this.interval !== undefined;
  }

  toggle(): void {
    if (this.isRunning) this.stop();
    else this.start();
  }

  stop(): void {
    clearInterval(this.interval);
    this.interval = undefined;
  }

  private start(): void {
    const level = this.level();
    const steps = 1 + Math.max(0, FASTEST_LEVEL - level);
    this.interval = setInterval(() => this.tick(level), steps * LEVEL_STEP_MS);
  }

  /** An interval cannot change its speed, so a new level gets a new one. */
  private tick(levelOfInterval: number): void {
    this.onTick?.();
    if (!this.isRunning || this.level() === levelOfInterval) return;
    this.stop();
    this.start();
  }
}
