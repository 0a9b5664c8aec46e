import type { Check } from '../course/check';
import type { Step } from '../course/course';
import { notesOn } from '../grading/verdict/notes';
import type { Run } from '../journal/entries';
import { hasFailed, summaryOf } from '../journal/run-facts';
import type { Files } from '../journal/snapshot';
import { decoded } from '../solution/read-solution';
import type { Solution } from '../solution/solution';
import { isInPlay } from '../workspace/tests-in-play';
import { using, type CheckRun, type Failed } from './check-run';
import type { Examiner } from './examiner';
import { isProven, type Plan } from './plan';
import { isTestOf, testFilesOf } from './test-files';
import { verdictOf, type Findings, type Verdict } from './verdict';

/** A verdict, or what has been learnt since: an earlier failure, the learner's tests, a diagnosis. */
export type Stage = 'verdict' | 'failure' | 'own-tests' | 'diagnosis' | 'progress';

type OwnFindings = Pick<Findings, 'ownTests' | 'lacksTests'>;

/** One run on one save. The verdict goes out as soon as it is certain, and all else follows it. */
export class Examination {
  private readonly solution: Solution;
  private readonly checks: CheckRun;
  private failed?: Failed;
  private own: OwnFindings = {};
  private ownRun?: Promise<OwnFindings>;
  private journalled?: Run;

  constructor(
    private readonly examiner: Examiner,
    private readonly plan: Plan,
    private readonly files: Files,
    private readonly signal: AbortSignal,
    private readonly onNews: (stage: Stage, verdict: Verdict) => void,
  ) {
    this.solution = decoded(files);
    this.checks = examiner.runOn(this.solution, signal);
  }

  run(): Promise<void> {
    return using(this.checks, async () => {
      await this.reachVerdict();
      this.publishVerdict();
      if (this.failed) await Promise.all([this.lookInto(this.failed), this.awaitOwnTests()]);
    });
  }

  private async reachVerdict(): Promise<void> {
    const { required } = this.plan;
    // Jest would only slow the likeliest failure down.
    this.failed = await this.checks.firstFailing(
      required.filter((check) => check === this.examiner.suspect),
    );
    if (this.failed) return;
    const own = this.runOwnTests();
    const ofStep = required.filter(({ step }) => step === this.plan.step);
    this.failed = await this.checks.firstFailing([...ofStep, ...required]);
    if (!this.failed) this.own = await own;
  }

  /** The quick verdict tried checks out of order. What stays on the screen must not depend on that. */
  private async lookInto(quick: Failed): Promise<void> {
    const first = (await this.checks.firstFailing(this.plan.required)) ?? quick;
    this.failed = first;
    if ((first.result.status === 'failed') !== (quick.result.status === 'failed'))
      this.publishVerdict();
    else if (first !== quick) this.publish('failure');
    if (first.result.status === 'timeout') return;

    this.failed = await this.checks.investigate(first);
    const { mistake } = this.failed.result;
    this.publish('diagnosis');
    if (mistake) this.addDetail({ mistake });

    const passedSoFar = this.scoreOf(this.plan.step);
    await this.checks.runAll(this.plan.required);
    if (this.scoreOf(this.plan.step) !== passedSoFar) this.publish('progress');
    this.saveProgress();
  }

  private async awaitOwnTests(): Promise<void> {
    this.own = await this.runOwnTests();
    this.publish('own-tests');
    this.addDetail({ ownTests: summaryOf(this.own.ownTests ?? []) });
  }

  private runOwnTests(): Promise<OwnFindings> {
    const { examiner, solution, plan } = this;
    const run = async (): Promise<OwnFindings> => {
      const { course, passed } = examiner.workspace;
      const standing = {
        course,
        passed,
        current: plan.step,
        isPassed: (step: Step) => isProven(plan, step),
      };
      const files = testFilesOf(solution, examiner.grader.content).filter(({ path, uses }) =>
        isInPlay(path, uses, standing),
      );
      const ownTests = await examiner.ownTests.run(solution, files, this.signal);
      // Only where Jest cannot run is a test skipped with a reason.
      const counted = ownTests.filter(({ status, message }) => status !== 'skipped' || message);
      const lacksTests =
        plan.reveal === 'none' &&
        !files
          .filter(({ path }) => counted.some(({ file }) => file === path))
          .some((file) => isTestOf(plan.step, file, solution, examiner.beginningOf(plan)));
      return { ownTests, lacksTests };
    };
    // Nobody waits for it once the run is cancelled.
    (this.ownRun ??= run()).catch(() => undefined);
    return this.ownRun;
  }

  private publish(stage: Stage): Verdict {
    this.signal.throwIfAborted();
    const { failed, own, plan } = this;
    const verdict = verdictOf(plan, {
      failed,
      ...own,
      passed: this.scoreOf(plan.step),
      notes: this.notes(),
    });
    this.examiner.suspect = failed?.check ?? this.examiner.suspect;
    this.onNews(stage, verdict);
    return verdict;
  }

  /** Records are written after the verdict is out, so that it never waits for the disk. */
  private publishVerdict(): void {
    const { step, light, failure, complete, ownTests } = this.publish('verdict');
    const { workspace } = this.examiner;
    const facts = {
      step: step.id,
      light,
      check: failure?.id,
      complete,
      ownTests: ownTests && summaryOf(ownTests),
    };
    this.journalled = workspace.orNote(() => workspace.journal.addRun(this.files, facts));
    this.saveProgress();
  }

  private addDetail(detail: Pick<Run, 'mistake' | 'ownTests'>): void {
    const { workspace } = this.examiner;
    workspace.orNote(() => this.journalled && workspace.journal.addDetail(this.journalled, detail));
  }

  private saveProgress(): void {
    this.signal.throwIfAborted();
    const tests = this.own.ownTests ?? [];
    const passingFiles = tests.some(hasFailed) ? [] : tests.map(({ file }) => file);
    const passing = [...[...this.checks.passing].map(({ id }) => id), ...passingFiles];
    const { workspace } = this.examiner;
    const graded = [...this.plan.checks]
      .filter(([step]) => workspace.started.includes(step))
      .map(([step, { length }]) => [step.id, { score: this.scoreOf(step), maxScore: length }]);
    // A new baseline means that another runner has replaced the files meanwhile.
    workspace.update(({ passed, scores, baseline }) =>
      baseline
        ? {}
        : {
            passed: [...new Set([...passed, ...passing])],
            scores: { ...scores, ...Object.fromEntries(graded) },
          },
    );
  }

  /** A check that this run has not come to counts as it did last. */
  private scoreOf(step: Step): number {
    const { passing, failing } = this.checks;
    const passes = (check: Check): boolean =>
      passing.has(check) || (this.plan.passedBefore.has(check) && !failing.has(check));
    return this.plan.checks.get(step)?.filter(passes).length ?? 0;
  }

  private notes(): string[] {
    const { step } = this.plan;
    const shaky = step.needs.find((need) => !isProven(this.plan, need));
    const isStuck = this.failed ?? this.own.ownTests?.some(hasFailed);
    const rescue =
      shaky &&
      isStuck &&
      `This step builds on ${shaky.id}, which does not pass. If that is in your way: kata start ${step.id} --rescue`;
    const unrun = this.own.ownTests?.find(
      ({ status, message }) => status === 'skipped' && message,
    )?.message;
    return [...notesOn(this.solution, step), rescue, unrun].filter(
      (note) => typeof note === 'string',
    );
  }
}
