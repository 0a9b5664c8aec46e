import { paragraphs } from '../../reports/parts';
import { textReport } from '../../reports/text';
import { examples, EXIT, print, printJson, type Define } from '../cli';
import { enterStep } from '../enter-step';
import { gradeTarget } from '../grade-target';
import { option } from '../options';
import { requireWorkspace, targetOf, viewOf, type TargetOptions } from '../target';

export const define: Define = (command, cli) => {
  command
    .addOption(option.dir())
    .addOption(option.course())
    .addOption(option.format())
    .addHelpText(
      'after',
      examples(['kata next', 'go on, if the current step passes or is optional']),
    )
    .action(async (options: TargetOptions & { format: string }) => {
      const workspace = requireWorkspace(options, cli);
      const { current, next } = workspace;
      const target = { ...targetOf(options, cli), workspace, course: workspace.course };
      const { result, verdict } = await gradeTarget(target, [current], {}, cli);
      const mayGoOn = result.status === 'passed' || current.optional;
      if (mayGoOn && next) return enterStep(workspace, next, options.format, cli);

      cli.exitWith(mayGoOn ? EXIT.done : EXIT.notPassed);
      if (options.format === 'json') return printJson(cli, { format: 1, step: current.id, result });
      if (mayGoOn)
        return print(
          cli,
          `${current.id} was the last step. You have reached the end of the course.`,
        );
      const jump = next ? ` To go on regardless: kata start ${next.id}` : '';
      print(
        cli,
        paragraphs(
          textReport(result, viewOf(workspace, cli), { verdict }),
          `${current.id} does not pass yet.${jump}`,
        ),
      );
    });
};
