import { resolve } from 'node:path';
import { shownPath } from '../../base/files';
import { Course } from '../../course/course';
import { paragraphs } from '../../reports/parts';
import { stepIntro } from '../../reports/step-intro';
import { isWorkspace, Workspace } from '../../workspace/workspace';
import { examples, print, printJson, type Define } from '../cli';
import { option } from '../options';
import { namedCourse, noteTo, viewOf, type TargetOptions } from '../target';

export const define: Define = (command, cli) => {
  command
    .argument('[folder]', 'where to make it (default: ./workspace)')
    .addOption(option.dir().hideHelp())
    .addOption(option.course())
    .addOption(option.format())
    .addHelpText(
      'after',
      examples(['kata init', 'make ./workspace'], ['kata init ../tetris', 'make one elsewhere']),
    )
    .action((folder: string | undefined, options: TargetOptions & { format: string }) => {
      const dir = resolve(cli.cwd, folder ?? options.dir ?? 'workspace');
      const course = namedCourse(options, cli);
      const created = !isWorkspace(dir);
      const workspace = created
        ? Workspace.create(dir, course ?? new Course())
        : Workspace.open(dir, course, noteTo(cli));
      const files = workspace.start(workspace.current);
      if (options.format === 'json')
        return printJson(cli, { format: 1, dir, created, step: workspace.current.id });
      const shown = shownPath(cli.cwd, dir);
      print(
        cli,
        paragraphs(
          created
            ? `Made a workspace in ${shown}.`
            : `${shown} is a workspace already. Your files are as they were.`,
          stepIntro(workspace.current, files, viewOf(workspace, cli)),
          `Your code goes in src/ and your tests in test/. Begin with: ${['workspace', '.'].includes(shown) ? '' : `cd "${shown}", then `}npx kata`,
        ),
      );
    });
};
