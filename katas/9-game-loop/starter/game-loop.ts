import type { Game } from './game';
import type { HighScores } from './high-scores';

/** All that the loop may use of a game, so that a test can give it a stub. */
export type LoopGame = Pick<Game, 'send' | 'asText' | 'score' | 'level' | 'isOver'>;

export interface Keyboard {
  /** Calls the listener for each key, until the function that it returns is called. */
  listen(listener: (key: string) => void): () => void;
}

export interface Frame {
  picture: string;
  score: number;
  status: 'playing' | 'paused' | 'over';
  highScores: number[] | 'loading' | 'unavailable';
}

export interface Screen {
  draw(frame: Frame): void;
}

export interface Devices {
  keyboard: Keyboard;
  screen: Screen;
  store: HighScores;
}

/** Plays one game, and resolves when it has drawn the last frame. The lesson has the rules. */
export function runGame(game: LoopGame, devices: Devices): Promise<void> {
  throw new Error('runGame is not written yet');
}
