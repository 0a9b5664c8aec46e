import { hashOf } from '../base/hash';
import type { Step } from '../course/course';
import { hunt } from '../grading/hunt/hunt';
import type { Examiner } from '../light/examiner';
import { withGrace } from '../light/own-test-runs';
import { saveHunt } from '../light/progress';
import { progressOf } from '../reports/step-list';
import type { HuntResult } from '../results/hunt-result';
import { isForTesting } from '../solution/file-kinds';
import { filtered, type Solution } from '../solution/solution';
import type { Event } from './events';

/** Hunts for the watch, where a save must be able to stop a hunt without costing Jest its process. */
export class Hunter {
  private last?: { key: string; result: HuntResult };

  constructor(
    private readonly examiner: Examiner,
    private readonly emit: (event: Event) => void,
  ) {}

  /** Shows the whole result. */
  async onRequest(solution: Solution, signal: AbortSignal): Promise<void> {
    const result = await this.hunt(solution, signal, (done, total) => ({
      type: 'panel',
      panel: { kind: 'hunting', done, total },
    }));
    this.announce(result);
    this.emit({ type: 'panel', panel: { kind: 'hunt', result } });
  }

  /** It hunts again only when the tests have changed: the learner's code has no part in a hunt. */
  async atStepEnd(solution: Solution, signal: AbortSignal): Promise<void> {
    const known = this.last?.key === keyOf(solution, this.examiner.workspace.current) && this.last;
    this.announce(
      known
        ? known.result
        : await this.hunt(solution, signal, (done, total) => ({ type: 'hunting', done, total })),
    );
  }

  private announce(result: HuntResult): void {
    const { workspace } = this.examiner;
    this.emit({ type: 'hunted', result, steps: progressOf(workspace.course, workspace) });
  }

  private async hunt(
    solution: Solution,
    signal: AbortSignal,
    progress: (done: number, total: number) => Event,
  ): Promise<HuntResult> {
    const { grader, workspace } = this.examiner;
    const step = workspace.current;
    const onProgress = (_: Step, done: number, total: number): void => {
      signal.throwIfAborted();
      this.emit(progress(done, total));
    };
    const result = await withGrace(signal, (stop) =>
      hunt(grader, solution, [step], { signal: stop, onProgress }),
    );
    signal.throwIfAborted();
    this.last = { key: keyOf(solution, step), result };
    saveHunt(workspace, result);
    return result;
  }
}

function keyOf(solution: Solution, step: Step): string {
  return hashOf(JSON.stringify([step.id, ...filtered(solution, isForTesting)]));
}
