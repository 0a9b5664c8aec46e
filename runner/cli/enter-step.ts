import type { Io } from '../base/io';
import type { Step } from '../course/course';
import { stepIntro } from '../reports/step-intro';
import type { Workspace } from '../workspace/workspace';
import { print, printJson } from './cli';
import { viewOf } from './target';

/** Makes the step the current one, and says what that did. JSON gets the fields of `more` too. */
export function enterStep(
  workspace: Workspace,
  step: Step,
  format: string,
  io: Io,
  more: object = {},
): void {
  const files = workspace.start(step);
  if (format === 'json')
    printJson(io, {
      format: 1,
      step: step.id,
      ...files,
      stubs: Object.fromEntries(files.stubs),
      ...more,
    });
  else print(io, stepIntro(step, files, viewOf(workspace, io)));
}
