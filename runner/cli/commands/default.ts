import { existsSync, readdirSync } from 'node:fs';
import { paragraphs } from '../../reports/parts';
import { stepIntro } from '../../reports/step-intro';
import { textReport } from '../../reports/text';
import { hasTerminal } from '../../terminal/terminal';
import { stepFilesFor } from '../../workspace/add-step-files';
import { print, printJson, type Define } from '../cli';
import { gradeTarget } from '../grade-target';
import {
  dirOf,
  findWorkspace,
  makeWorkspace,
  noteTo,
  requireWorkspace,
  targetOf,
  viewOf,
} from '../target';
import { addWatchOptions, watchWorkspace, type WatchCommandOptions } from '../watch-command';

/** `kata` with no command. */
export const define: Define = (command, cli) => {
  addWatchOptions(command).action(async (options: WatchCommandOptions) => {
    const notes: string[] = [];
    const dir = dirOf(options, cli);
    // A named folder that holds something may be anybody's, and is written to only if it is a workspace.
    const isTaken = options.dir !== undefined && existsSync(dir) && readdirSync(dir).length > 0;
    const workspace =
      findWorkspace(options, cli, (note) => notes.push(note)) ??
      (isTaken ? requireWorkspace : makeWorkspace)(options, cli);
    if (hasTerminal(cli)) return watchWorkspace(workspace, notes, options, cli);

    notes.forEach(noteTo(cli));
    const target = targetOf(options, cli);
    const { result, verdict } = await gradeTarget(
      target,
      target.steps([workspace.current.id]),
      options,
      cli,
    );
    if (options.format === 'json') return printJson(cli, result);
    const view = viewOf(target, cli);
    const { stubs } = stepFilesFor(workspace.solution(), workspace.current, false);
    const intro = stepIntro(workspace.current, { added: [], filledIn: [], stubs }, view);
    print(
      cli,
      paragraphs(
        intro,
        textReport(result, view, { verdict }),
        'There is no terminal here, so that was one run. kata watch keeps running.',
      ),
    );
  });
};
