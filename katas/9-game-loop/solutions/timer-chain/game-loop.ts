import type { Command, Game } from './game';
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

const COMMANDS = new Map<string, Command>([
  ['left', 'left'],
  ['right', 'right'],
  ['up', 'rotate'],
  ['down', 'tick'],
  ['space', 'drop'],
]);
const LONGEST_WAIT_MS = 1000;
const SHORTEST_WAIT_MS = 100;
const SPEED_UP_MS = 100;
const PATIENCE_MS = 3000;

export function runGame(game: LoopGame, devices: Devices): Promise<void> {
  return new GameLoop(game, devices).run();
}

class GameLoop {
  private isPaused = false;
  private highScores: Frame['highScores'] = 'loading';
  private timer?: NodeJS.Timeout;
  private onOver?: () => void;

  constructor(
    private readonly game: LoopGame,
    private readonly devices: Devices,
  ) {}

  async run(): Promise<void> {
    if (!this.game.isOver) await this.play();
    this.show('loading');
    this.show(await inTime(this.save()).catch(unavailable));
  }

  private async play(): Promise<void> {
    const stopListening = this.devices.keyboard.listen((key) => this.press(key));
    this.draw();
    this.beginWait();
    void this.load();
    await new Promise<void>((resolve) => (this.onOver = resolve));
    clearTimeout(this.timer);
    stopListening();
  }

  private async load(): Promise<void> {
    const answer = await this.devices.store.top().catch(unavailable);
    // An answer that comes after the end lacks this game's score.
    if (!this.game.isOver) this.show(answer);
  }

  private async save(): Promise<number[]> {
    await this.devices.store.add(this.game.score);
    return this.devices.store.top();
  }

  private beginWait(): void {
    this.timer = setTimeout(() => this.tick(), waitAt(this.game.level));
  }

  private tick(): void {
    this.send('tick');
    this.beginWait();
  }

  private press(key: string): void {
    const command = COMMANDS.get(key);
    if (key === 'p') this.togglePause();
    else if (command && !this.isPaused) this.send(command);
  }

  private togglePause(): void {
    this.isPaused = !this.isPaused;
    if (this.isPaused) clearTimeout(this.timer);
    else this.beginWait();
    this.draw();
  }

  private send(command: Command): void {
    this.game.send(command);
    if (this.game.isOver) this.onOver?.();
    else this.draw();
  }

  private show(highScores: Frame['highScores']): void {
    this.highScores = highScores;
    this.draw();
  }

  private draw(): void {
    const { game, highScores, status } = this;
    this.devices.screen.draw({ picture: game.asText(), score: game.score, status, highScores });
  }

  private get status(): Frame['status'] {
    if (this.game.isOver) return 'over';
    return this.isPaused ? 'paused' : 'playing';
  }
}

function waitAt(level: number): number {
  return Math.max(SHORTEST_WAIT_MS, LONGEST_WAIT_MS - SPEED_UP_MS * (level - 1));
}

function inTime<T>(work: Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout;
  const tooLate = new Promise<never>((_, reject) => (timer = setTimeout(reject, PATIENCE_MS)));
  return Promise.race([work, tooLate]).finally(() => clearTimeout(timer));
}

function unavailable(): Frame['highScores'] {
  return 'unavailable';
}
