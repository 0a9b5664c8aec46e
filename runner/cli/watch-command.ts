import { InvalidArgumentError, Option, type Command } from 'commander';
import { REVEALS } from '../course/manifest';
import type { PlanOptions } from '../light/plan';
import type { Modes } from '../watch/state';
import { watch } from '../watch/watch';
import type { Workspace } from '../workspace/workspace';
import type { Cli } from './cli';
import { option } from './options';
import { viewOf, type TargetOptions } from './target';
import { withGrader, type GradingOptions } from './with-grader';

const MINUTE_MS = 60_000;
const DEFAULT_TURN_MS = 5 * MINUTE_MS;

/** What `kata` and `kata watch` both take. */
export interface WatchCommandOptions extends TargetOptions, GradingOptions, PlanOptions, Modes {
  readonly format: string;
  readonly poll?: boolean;
}

export function addWatchOptions(command: Command): Command {
  const reveal =
    "show the course's checks one at a time, by title alone, all at once, or not at all (default: as the step says)";
  return command
    .addOption(new Option('--reveal <how>', reveal).choices(REVEALS))
    .option('--poll', 'look for saves on a timer, for WSL and network drives')
    .addOption(option.stretch())
    .addOption(option.seed())
    .addOption(option.timeout())
    .addOption(option.dir())
    .addOption(option.course())
    .addOption(option.format())
    .optionsGroup('Practice modes:')
    .option('--drivers <names>', 'who takes turns, in order: Ada,Bo,Cy', names)
    .addOption(
      timer('--rotate [time]', 'name the next driver on a timer', '5m').conflicts('pingPong'),
    )
    .option('--ping-pong', 'name the next driver at each new failing test')
    .addOption(timer('--baby-steps [time]', 'go back to the last green if the time runs out', '2m'))
    .addOption(
      new Option('--tcr', 'test on a key, and revert if anything broke').conflicts([
        'babySteps',
        'pingPong',
      ]),
    )
    .option('--predict', 'run on a key that says which light you expect')
    .option('--big', 'the step and the light in large letters, as in every practice mode')
    .optionsGroup('Options:');
}

export async function watchWorkspace(
  workspace: Workspace,
  notes: readonly string[],
  options: WatchCommandOptions,
  cli: Cli,
): Promise<void> {
  const { drivers, pingPong, babySteps, tcr, predict } = options;
  const rotate = options.rotate ?? (drivers && !pingPong ? DEFAULT_TURN_MS : undefined);
  const big = [options.big, rotate, pingPong, babySteps, tcr, predict].some(Boolean);
  const modes = { drivers, rotate, pingPong, babySteps, tcr, predict, big };
  await withGrader(workspace.course, { ...options, packages: workspace.packages }, cli, (grader) =>
    watch(workspace, grader, { ...options, modes, notes, view: viewOf(workspace, cli) }, cli),
  );
}

function timer(flags: string, purpose: string, preset: string): Option {
  return new Option(flags, `${purpose}; minutes, or such as 90s`)
    .preset(preset)
    .argParser(duration);
}

function duration(text: string): number {
  const [, amount = '', unit = 'm'] = /^(\d*[.,]?\d+) ?(s|sec|m|min)?$/i.exec(text) ?? [];
  const ms = Number(amount.replace(',', '.')) * (/^s/i.test(unit) ? 1000 : MINUTE_MS);
  if (ms >= 1000 && ms <= 60 * MINUTE_MS) return ms;
  throw new InvalidArgumentError(
    'Give a time from a second to an hour, such as 5, 2.5 or 90s. A plain number is minutes.',
  );
}

function names(text: string): string[] {
  // Through some versions of npx, PowerShell turns Ada,Bo into "Ada Bo".
  const given = text
    .split(/[,;]/.test(text) ? /[,;]/ : ' ')
    .map((name) => name.trim())
    .filter(Boolean);
  if (given.length >= 2) return given;
  throw new InvalidArgumentError('Give two or more names with commas between, such as Ada,Bo.');
}
