import type { Command, Game } from './game';
import type { HighScores } from './high-scores';
import { ScorePanel } from './score-panel';
import { Ticker } from './ticker';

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

const COMMANDS = new Map<string, Command>([
  ['left', 'left'],
  ['right', 'right'],
  ['up', 'rotate'],
  ['down', 'tick'],
  ['space', 'drop'],
]);

export async function runGame(game: LoopGame, { keyboard, screen, store }: Devices): Promise<void> {
  const panel = new ScorePanel(store, draw);
  const ticker = new Ticker(() => game.level);

  function draw(): void {
    const status = game.isOver ? 'over' : ticker.isRunning ? 'playing' : 'paused';
    screen.draw({ picture: game.asText(), score: game.score, status, highScores: panel.shown });
  }

  panel.load();
  await playToTheEnd(game, keyboard, ticker, draw);
  await panel.save(game.score);
}

function playToTheEnd(
  game: LoopGame,
  keyboard: Keyboard,
  ticker: Ticker,
  draw: () => void,
): Promise<void> {
  return new Promise((resolve) => {
    const act = (command?: Command): void => {
      if (command && ticker.isRunning) game.send(command);
      draw();
      if (!game.isOver) return;
      ticker.stop();
      stopListening();
      resolve();
    };
    const stopListening = keyboard.listen((key) => {
      if (key === 'p') ticker.toggle();
      act(COMMANDS.get(key));
    });
    ticker.onTick = () => act('tick');
    ticker.toggle();
    act();
  });
}
