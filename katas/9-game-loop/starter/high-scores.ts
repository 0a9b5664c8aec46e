export interface HighScores {
  /** The three highest scores, the highest first. */
  top(): Promise<number[]>;
  add(score: number): Promise<void>;
}

/** The fake: it keeps the scores in memory, for tests. */
export class MemoryHighScores implements HighScores {
  top(): Promise<number[]> {
    throw new Error('MemoryHighScores.top is not written yet');
  }

  add(score: number): Promise<void> {
    throw new Error('MemoryHighScores.add is not written yet');
  }
}

/** The real thing: it keeps the scores in a file, as a JSON list of numbers. */
export class FileHighScores implements HighScores {
  constructor(path: string) {
    throw new Error('The constructor of FileHighScores is not written yet');
  }

  top(): Promise<number[]> {
    throw new Error('FileHighScores.top is not written yet');
  }

  add(score: number): Promise<void> {
    throw new Error('FileHighScores.add is not written yet');
  }
}
