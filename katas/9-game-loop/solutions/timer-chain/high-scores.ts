import { readFile, writeFile } from 'node:fs/promises';

export interface HighScores {
  /** The three highest scores, the highest first. */
  top(): Promise<number[]>;
  add(score: number): Promise<void>;
}

const PLACES = 3;

export class MemoryHighScores implements HighScores {
  private readonly scores: number[] = [];

  async top(): Promise<number[]> {
    return highest(this.scores);
  }

  async add(score: number): Promise<void> {
    this.scores.push(score);
  }
}

export class FileHighScores implements HighScores {
  private lastTurn: Promise<unknown> = Promise.resolve();

  constructor(private readonly path: string) {}

  top(): Promise<number[]> {
    return this.inTurn(async () => highest(await this.read()));
  }

  add(score: number): Promise<void> {
    return this.inTurn(async () => {
      const scores = [...(await this.read()), score];
      await writeFile(this.path, JSON.stringify(scores));
    });
  }

  /** Two calls that both read before either writes would lose a score. */
  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.lastTurn.then(work);
    this.lastTurn = result.catch(() => undefined);
    return result;
  }

  private async read(): Promise<number[]> {
    const text = await readFile(this.path, 'utf8').catch(emptyIfMissing);
    const scores: unknown = JSON.parse(text);
    if (Array.isArray(scores) && scores.every(Number.isFinite)) return scores;
    throw new Error(`${this.path} does not hold a list of numbers.`);
  }
}

function emptyIfMissing(error: NodeJS.ErrnoException): string {
  if (error.code === 'ENOENT') return '[]';
  throw error;
}

function highest(scores: readonly number[]): number[] {
  return scores.toSorted((a, b) => b - a).slice(0, PLACES);
}
