import { shownPath } from '../../base/files';
import { harmless } from '../../base/words';
import { writeAtomically } from '../../base/write-atomically';
import { compareOn, type StepComparison } from '../../compare/compare';
import { comparisonText } from '../../compare/comparison-text';
import { entrantsOf, stepsInCommon } from '../../compare/entrants';
import { renderComparison } from '../../compare/render-comparison';
import { examples, print, printJson, type Define } from '../cli';
import { option } from '../options';
import { outPage } from '../out-file';
import { courseOf, viewOf } from '../target';
import { withGrader, type GradingOptions } from '../with-grader';

interface Options extends GradingOptions {
  readonly steps?: string;
  readonly out?: string;
  readonly format: string;
  readonly course?: string;
}

export const define: Define = (command, cli) => {
  command
    .argument('<solutions...>', 'two or more: folders, reference:NAME or reference:default')
    .option(
      '--steps <a,b>',
      "the steps to compare (default: the references', else those in common)",
    )
    .option('--out <file>', 'also write a page, with the code and a diff')
    .addOption(option.format())
    .addOption(option.seed())
    .addOption(option.timeout())
    .addOption(option.course())
    .addHelpText(
      'after',
      examples(
        ['kata compare reference:filter-and-refill reference:in-place', 'two ways to clear lines'],
        [
          'kata compare workspace reference:default --out compare.html',
          'your code beside the references, as a page',
        ],
      ),
    )
    .action(async (names: string[], options: Options) => {
      const course = courseOf(options, cli);
      const entrants = entrantsOf(names, course, cli.cwd);
      const steps =
        options.steps === undefined
          ? stepsInCommon(entrants, course)
          : course.stepsNamed(options.steps.trim().split(/\s*,\s*|\s+/));
      const out = options.out === undefined ? undefined : outPage(options.out, cli);
      const compared: StepComparison[] = [];
      await withGrader(course, options, cli, async (grader) => {
        for (const step of steps)
          compared.push(await compareOn(step, entrants, grader, cli.interrupted));
      });
      if (out) writeAtomically(out, renderComparison(compared));
      if (options.format === 'json') return printJson(cli, { format: 1, steps: compared });
      print(cli, comparisonText(compared, viewOf({ course }, cli)));
      if (out) print(cli, `\nWrote ${harmless(shownPath(cli.cwd, out))}`);
    });
};
