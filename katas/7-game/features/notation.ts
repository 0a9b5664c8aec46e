import { LETTERS } from '../../../features/steps/pieces';
import type { Command } from '../solutions/one-class/game';

export interface Frame {
  readonly commands: readonly Command[];
  readonly rows: readonly string[];
}

/** With those that later steps add to the game, so that they can use the same phrases. */
const COMMANDS = ['left', 'right', 'rotate', 'tick', 'drop', 'rotate-back', 'hold'];
const MOST_REPEATS = 1000;

/** A random number that deals each piece, in the order of `LETTERS`. */
export const NUMBER_OF_PIECE = [0.07, 0.21, 0.35, 0.5, 0.64, 0.78, 0.92];

/** `left, tick 3 times, drop`. */
export function readCommands(text: string): Command[] {
  const items = text.toLowerCase().matchAll(/([^\s,]+)(?:\s+(\d+)\s+times?)?/g);
  return [...items].flatMap(([, word, times = '1']) => {
    if (word === 'and') return [];
    const command = COMMANDS.find((known) => known === word) as Command | undefined;
    if (!command) throw new Error(`"${word}" is no command. Use ${COMMANDS.join(', ')}.`);
    if (Number(times) > MOST_REPEATS) throw new Error(`Repeat at most ${MOST_REPEATS} times.`);
    return Array<Command>(Number(times)).fill(command);
  });
}

export function writeCommands(commands: readonly string[]): string {
  const runs: { command: string; times: number }[] = [];
  for (const command of commands) {
    const last = runs.at(-1);
    if (last?.command === command && last.times < MOST_REPEATS) last.times++;
    else runs.push({ command, times: 1 });
  }
  return runs
    .map(({ command, times }) => (times > 1 ? `${command} ${times} times` : command))
    .join(', ');
}

/** The random numbers that deal `T, O, I`. */
export function readPieces(text: string): number[] {
  const letters = [...text.replace(/\band\b|[\s,]/g, '').toUpperCase()];
  if (letters.length === 0) throw new Error('Name at least one piece: "the pieces T, O".');
  return letters.map((letter) => {
    const index = LETTERS.findIndex((known) => known === letter);
    if (index < 0) throw new Error(`"${letter}" is no piece. Use ${LETTERS.join(', ')}.`);
    return NUMBER_OF_PIECE[index];
  });
}

export function readNumbers(text: string): number[] {
  const numbers = (text.match(/[^\s,]+/g) ?? []).filter((word) => word !== 'and').map(Number);
  if (numbers.length > 0 && numbers.every((number) => number >= 0 && number < 1)) return numbers;
  throw new Error('Random numbers run from 0 to just under 1. Write them as "0, 0.5, 0.99".');
}

/** Boards side by side, each under the commands that lead to it, or under `start`. */
export function readFilm(text: string): Frame[] {
  const [captions, ...rows] = text.split('\n').filter((row) => row.trim() !== '');
  const floors = [...(rows.at(-1) ?? '').matchAll(/#+/g)];
  if (floors.length === 0 || captions.includes('#')) {
    throw new Error('A film is a line of commands, and under each command a board with its floor.');
  }
  return floors.map(({ index, 0: floor }, frame) => {
    const caption = captions.slice(frame === 0 ? 0 : index, floors[frame + 1]?.index);
    return {
      commands: readCommands(caption.replace(/^\s*start\b/i, '')),
      rows: rows.map((row) => row.slice(index, index + floor.length)),
    };
  });
}
