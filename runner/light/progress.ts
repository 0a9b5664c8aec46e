// All that runs leave behind in a workspace's state and journal is written from here.
import type { Step } from '../course/course';
import type { Run } from '../journal/entries';
import type { Files } from '../journal/snapshot';
import { hasFailed, type OwnTestResult, type Result } from '../results/result';
import type { State } from '../workspace/state';
import type { Workspace } from '../workspace/workspace';
import type { Plan, Reveal } from './plan';
import type { Verdict } from './verdict';

export interface Progress {
  /** Ids of checks and of tests. */
  readonly passed: readonly string[];
  readonly scores: State['scores'];
}

export function saveProgress(workspace: Workspace, progress: Progress): void {
  workspace.update(({ passed, scores }) => ({
    passed: [...new Set([...passed, ...progress.passed])],
    scores: { ...scores, ...progress.scores },
  }));
}

/** A check that was never shown counts as passed only with its whole step: a fake may pass it by chance. */
export function progressIn({ steps }: Result): Progress {
  return {
    passed: steps
      .filter(({ status }) => status === 'passed')
      .flatMap(({ checks }) => checks.map(({ id }) => id)),
    scores: Object.fromEntries(steps.map(({ id, score, maxScore }) => [id, { score, maxScore }])),
  };
}

/** So that other commands hold the learner to the same checks as the watch does. */
export function saveReveal(workspace: Workspace, { step, reveal }: Plan): void {
  workspace.update((state) => ({ reveal: { ...state.reveal, [step.id]: reveal } }));
}

/** As the watch last did it. Somebody who has not watched the step has seen all of its checks. */
export function revealOf({ state }: Workspace, step: Step): Reveal {
  const wasWatched = state.revealed.some((id) => id.startsWith(`${step.id}/`));
  return (state.reveal?.[step.id] as Reveal | undefined) ?? (wasWatched ? step.reveal : 'all');
}

export function journalRun(workspace: Workspace, files: Files, verdict: Verdict): Run | undefined {
  const { step, light, failure, complete, ownTests } = verdict;
  const facts = {
    step: step.id,
    light,
    check: failure?.id,
    mistake: failure?.mistake,
    complete,
    ownTests: ownTests && summaryOf(ownTests),
  };
  return workspace.orNote(() => workspace.journal.addRun(files, facts));
}

/** Adds what has been learnt since the verdict. */
export function journalDetail(workspace: Workspace, run: Run | undefined, verdict: Verdict): void {
  const [mistake, ownTests] = [
    verdict.failure?.mistake,
    verdict.ownTests && summaryOf(verdict.ownTests),
  ];
  if (!run || (mistake === run.mistake && ownTests === run.ownTests)) return;
  workspace.orNote(() => workspace.journal.addDetail(run, { mistake, ownTests }));
  Object.assign(run, { mistake, ownTests });
}

function summaryOf(tests: readonly OwnTestResult[]): Run['ownTests'] {
  if (tests.some(hasFailed)) return 'failed';
  return tests.some(({ status }) => status === 'passed') ? 'passed' : 'none';
}
