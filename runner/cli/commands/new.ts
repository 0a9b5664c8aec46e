import { resolve } from 'node:path';
import { newKata } from '../../authoring/new-kata';
import { shownPath } from '../../base/files';
import { examples, print, type Define } from '../cli';
import { option } from '../options';
import { courseOf, type TargetOptions } from '../target';

export const define: Define = (command, cli) => {
  command
    .argument('<id>', 'lower-case words joined by hyphens')
    .addOption(option.course())
    .addHelpText(
      'after',
      examples(['kata new roman-numerals --course my-katas', 'in a course of your own']),
    )
    .action((id: string, options: TargetOptions) => {
      const dir = newKata(
        id,
        options.course === undefined
          ? courseOf(options, cli).root
          : resolve(cli.cwd, options.course),
      );
      const course = options.course === undefined ? '' : ` --course "${options.course}"`;
      print(
        cli,
        `Made ${shownPath(cli.cwd, dir)}: a small kata that works, for you to turn into yours.\nAfter each change, prove it with: kata verify ${id}${course}`,
      );
    });
};
