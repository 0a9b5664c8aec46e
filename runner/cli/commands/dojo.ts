import { examples, type Define } from '../cli';
import { define as exportWork } from './dojo/export';
import { define as kit } from './dojo/kit';
import { define as pairs } from './dojo/pairs';
import { define as retro } from './dojo/retro';
import { define as room } from './dojo/room';

const subcommands: readonly (readonly [string, string, Define])[] = [
  ['kit', 'make one zip that runs with only Node and no network', kit],
  ['pairs', 'seat people in pairs, with new partners each round', pairs],
  ['room', 'see every team live, run the rounds, and collect their work', room],
  ['export', "write a team's journal and code to one small file", exportWork],
  ['retro', "make one page of the teams' exports, for the projector", retro],
];

export const define: Define = (command, cli) => {
  for (const [name, summary, defineSubcommand] of subcommands) {
    defineSubcommand(command.command(name).description(summary), cli);
  }
  command.addHelpText(
    'after',
    examples(
      ['kata dojo kit --out kit.zip', 'before: for the USB stick'],
      ['kata dojo pairs names.txt --rounds 3', 'at the start'],
      ['kata dojo room --out exports', 'during the evening, on a local network'],
      ['kata dojo export --team "Table 3"', 'with no network: each team, at the end'],
      ['kata dojo retro exports --out retro.html', 'for the retrospective'],
    ),
  );
};
