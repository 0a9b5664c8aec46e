import { createReadStream, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { InvalidArgumentError } from 'commander';
import { decodeText } from '../../../base/decode-text';
import { UserError } from '../../../base/errors';
import type { Io } from '../../../base/io';
import { counted, harmless } from '../../../base/words';
import { dojoLimits } from '../../../dojo/limits';
import { namesIn, peopleNamed } from '../../../dojo/names';
import { seat, type Seating, type SeatingOptions } from '../../../dojo/seating';
import { paragraphs } from '../../../reports/parts';
import { examples, print, printJson, type Define } from '../../cli';
import { option, wholeNumber } from '../../options';

interface Options extends SeatingOptions {
  readonly file?: string;
  readonly format: string;
}

const LARGEST_GROUP = 20;

export const define: Define = (command, cli) => {
  command
    .argument('[names...]', 'the people, or a file of their names (- for standard input)')
    .option('--file <file>', 'a file of names; any names given beside it are added')
    .option('--rounds <number>', 'how many rounds to seat', between(1, dojoLimits.rounds), 1)
    .option('--size <number>', 'people in a group', between(2, LARGEST_GROUP), 2)
    .option('--seed <number>', 'another number gives other seats', wholeNumber, 1)
    .addOption(option.format())
    .addHelpText(
      'after',
      examples(
        ['kata dojo pairs Ada Alan Grace Edsger Barbara', 'a pair and a trio'],
        ['kata dojo pairs names.txt --rounds 3', 'new partners each round'],
        ['kata dojo pairs names.txt --size 4', 'mobs of four'],
      ),
    )
    .action(async (words: string[], options: Options) => {
      const listed = options.file === undefined ? [] : await namesInFile(options.file, cli);
      const people = peopleNamed([...listed, ...(await namesGiven(words, cli))]);
      if (people.length < 2) {
        throw new UserError(
          `It takes two to pair, and I found ${counted(people.length, 'name')}. Give the names, or a file with one name a line.`,
        );
      }
      const seating = seat(people, options);
      if (options.format === 'json') printJson(cli, { format: 1, people, ...seating });
      else print(cli, seatingText(seating, people.length));
    });
};

function between(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/** A word is a file if it looks like one, or stands alone and is one: Ada may have a folder here. */
async function namesGiven(words: readonly string[], io: Io): Promise<string[]> {
  const names: string[] = [];
  for (const word of words) {
    const isFile =
      /^-$|^\.{0,2}\/|\.(txt|[ct]sv|md|xlsx?)$/i.test(word) ||
      (words.length === 1 && word.length < 255 && isThere(resolve(io.cwd, word)));
    if (isFile) names.push(...(await namesInFile(word, io)));
    else if (words.length === 1) names.push(...namesIn(word, 'The list'));
    else names.push(word.replace(/[,;]$/, ''));
  }
  return names;
}

function isThere(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false }) !== undefined;
}

async function namesInFile(file: string, io: Io): Promise<string[]> {
  const path = resolve(io.cwd, file);
  if (file !== '-' && !isThere(path))
    throw new UserError(`${file} does not exist. Check its name.`);
  const source = file === '-' ? 'Standard input' : file;
  let bytes = Buffer.alloc(0);
  for await (const chunk of file === '-' ? io.stdin : createReadStream(path)) {
    bytes = Buffer.concat([bytes, chunk as Buffer]);
    if (bytes.length > dojoLimits.nameListBytes) {
      throw new UserError(`${source} is larger than 1 MB, the limit. Keep only the names in it.`);
    }
  }
  return namesIn(decodeText(bytes), source);
}

function seatingText({ rounds, repeats }: Seating, people: number): string {
  const tables = rounds.map((groups, round) =>
    [
      `Round ${round + 1}`,
      ...groups.map((group, table) => `${String(table + 1).padStart(4)}  ${group.join(' + ')}`),
    ].join('\n'),
  );
  const outcome =
    repeats === 0
      ? 'Nobody has the same partner twice.'
      : `${counted(repeats, 'pairing repeats', 'pairings repeat')} an earlier one. Fewer rounds would avoid that.`;
  const summary = `${people} people in ${counted(rounds[0].length, 'group')}.`;
  return harmless(paragraphs(...tables, rounds.length > 1 ? `${summary} ${outcome}` : summary));
}
