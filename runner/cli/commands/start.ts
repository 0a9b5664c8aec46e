import { Workspace } from '../../workspace/workspace';
import { examples, type Define } from '../cli';
import { enterStep } from '../enter-step';
import { option } from '../options';
import { courseOf, dirOf, findWorkspace, requireWorkspace, type TargetOptions } from '../target';

export const define: Define = (command, cli) => {
  command
    .argument('<step>', 'its id or number')
    .addOption(option.dir())
    .addOption(option.course())
    .addOption(option.format())
    .addHelpText(
      'after',
      examples(['kata start clear-lines', 'references fill in the earlier files that you lack']),
    )
    .action((name: string, options: TargetOptions & { format: string }) => {
      const course = courseOf(options, cli);
      const { id } = course.step(name);
      // A folder that was named is written to only if it is a workspace.
      const workspace = options.dir
        ? requireWorkspace(options, cli)
        : (findWorkspace(options, cli) ??
          Workspace.create(dirOf(options, cli), course, course.step(id)));
      enterStep(workspace, workspace.course.step(id), options.format, cli);
    });
};
