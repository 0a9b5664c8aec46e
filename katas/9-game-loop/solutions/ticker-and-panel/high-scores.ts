import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';

export interface HighScores {
  /** The three highest scores, the highest first. */
  top(): Promise<number[]>;
  add(score: number): Promise<void>;
}

const PLACES = 3;

/** The rules of the contract, once for both stores. No call awaits, so none can overtake another. */
abstract class TopThree implements HighScores {
  async top(): Promise<number[]> {
    return best(this.read());
  }

  async add(score: number): Promise<void> {
    this.write(best([...this.read(), score]));
  }

  protected abstract read(): readonly number[];
  protected abstract write(scores: readonly number[]): void;
}

export class MemoryHighScores extends TopThree {
  private scores: readonly number[] = [];

  protected read(): readonly number[] {
    return this.scores;
  }

  protected write(scores: readonly number[]): void {
    this.scores = scores;
  }
}

export class FileHighScores extends TopThree {
  constructor(private readonly path: string) {
    super();
  }

  protected read(): readonly number[] {
    if (!existsSync(this.path)) return [];
    const content: unknown = JSON.parse(readFileSync(this.path, 'utf8'));
    if (!isScores(content)) throw new Error(`The high scores in ${this.path} are damaged.`);
    return content;
  }

  /** A rename is all or nothing, so a crash cannot leave half a file. */
  protected write(scores: readonly number[]): void {
    const draft = `${this.path}.new`;
    writeFileSync(draft, JSON.stringify(scores, undefined, 1));
    renameSync(draft, this.path);
  }
}

function isScores(content: unknown): content is number[] {
  return Array.isArray(content) && content.every((item) => typeof item === 'number');
}

function best(scores: readonly number[]): number[] {
  return [...scores].sort((a, b) => b - a).slice(0, PLACES);
}
