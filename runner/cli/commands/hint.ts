import { paragraphs } from '../../reports/parts';
import { Examiner } from '../../light/examiner';
import { nextHint } from '../../coach/hints';
import { hintsText } from '../../watch/show/body';
import { examples, print, printJson, type Define } from '../cli';
import { option } from '../options';
import { requireWorkspace, viewOf, type TargetOptions } from '../target';
import { withGrader, type GradingOptions } from '../with-grader';

export const define: Define = (command, cli) => {
  command
    .addOption(option.dir())
    .addOption(option.stretch())
    .addOption(option.seed())
    .addOption(option.timeout())
    .addOption(option.course())
    .addOption(option.format())
    .addHelpText(
      'after',
      examples(['kata hint', 'a nudge for the first failing check; again for more']),
    )
    .action(
      async (options: TargetOptions & GradingOptions & { format: string; stretch?: boolean }) => {
        const workspace = requireWorkspace(options, cli);
        const hints = await withGrader(workspace.course, options, cli, async (grader) => {
          const failed = await new Examiner(workspace, grader, options).firstFailure(
            workspace.files(),
            cli.interrupted,
          );
          return nextHint(workspace, grader.content, failed?.result);
        });
        if (options.format === 'json')
          return printJson(cli, { format: 1, step: workspace.current.id, ...hints });
        const more =
          hints.given.length < hints.total
            ? 'Ask again for more.'
            : 'That was the last. kata solution shows the references.';
        print(
          cli,
          paragraphs(
            !hints.check && `Every check of ${workspace.current.id} passes.`,
            hintsText(hints, viewOf(workspace, cli)),
            more,
          ),
        );
      },
    );
};
