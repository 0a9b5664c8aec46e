import type { Frame } from './game-loop';
import type { HighScores } from './high-scores';

type Shown = Frame['highScores'];

const PATIENCE_MS = 3000;

/** What the screen says of the high scores. All that is slow or can fail is in here. */
export class ScorePanel {
  shown: Shown = 'loading';
  private isSaving = false;

  constructor(
    private readonly store: HighScores,
    private readonly onChange: () => void,
  ) {}

  load(): void {
    void orUnavailable(this.store.top()).then((answer) => {
      if (!this.isSaving) this.show(answer);
    });
  }

  async save(score: number): Promise<void> {
    this.isSaving = true;
    this.show('loading');
    const saved = this.store.add(score).then(() => this.store.top());
    this.show(await orUnavailable(saved, PATIENCE_MS));
  }

  private show(shown: Shown): void {
    this.shown = shown;
    this.onChange();
  }
}

function orUnavailable(answer: Promise<number[]>, withinMs?: number): Promise<Shown> {
  return new Promise((resolve) => {
    const giveUp = (): void => resolve('unavailable');
    const timer = withinMs && setTimeout(giveUp, withinMs);
    void answer.then(resolve, giveUp).finally(() => clearTimeout(timer));
  });
}
