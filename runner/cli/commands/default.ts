import { paragraphs } from '../../reports/parts';
import { stepIntro } from '../../reports/step-intro';
import { textReport } from '../../reports/text';
import { Workspace } from '../../workspace/workspace';
import { print, type Define } from '../cli';
import { gradeTarget } from '../grade-target';
import { option } from '../options';
import { courseOf, dirOf, findWorkspace, targetOf, viewOf, type TargetOptions } from '../target';

/** `kata` with no command. */
export const define: Define = (command, cli) => {
  command
    .addOption(option.dir())
    .addOption(option.course())
    .action(async (options: TargetOptions) => {
      const { current } =
        findWorkspace(options, cli) ??
        Workspace.create(dirOf(options, cli), courseOf(options, cli));
      const target = targetOf(options, cli);
      const view = viewOf(target, cli);
      const result = await gradeTarget(target, target.steps([current.id]), {}, cli);
      const intro = stepIntro(current, { added: [], filledIn: [], stubs: new Map() }, view);
      print(cli, paragraphs(intro, textReport(result, view)));
    });
};
