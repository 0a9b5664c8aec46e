import { Cache } from '../../base/cache';
import { Queue } from '../../base/queue';
import type { Case, Check } from '../../course/check';
import type { Step } from '../../course/course';
import type { CourseContent } from '../../course/course-content';
import { mistakenVariants } from '../../course/mistaken-solution';
import { namesStarter } from '../../course/references';
import { stageIndexOf, upToStage } from '../../course/stages';
import type { Mistake } from '../../kit/mistake';
import type { Containment } from '../../sandbox/containment';
import { Sandbox } from '../../sandbox/sandbox';
import type { Solution } from '../../solution/solution';
import { Attempt, type AttemptSettings } from '../verdict/attempt';
import { likenessOf, symptomOf, type Likeness, type Symptom } from './likeness';
import { programOf } from '../verdict/program';

type Symptoms = Map<Case, Symptom>;

/** One way to write a mistake, with its symptoms as far as they have been needed. */
interface Suspect {
  readonly mistake: Mistake;
  readonly solution: Solution;
  readonly symptoms: Symptoms;
}

interface Finding extends Likeness {
  readonly mistake: Mistake;
  /** The failed checks on whose failing case it gives the learner's wrong answer. */
  readonly explains: readonly Check[];
}

/** Below this share of wrong answers in common, a likeness may be chance. */
const SURE_SHARE = 0.8;
/** A longer generated case costs much time and tells little more, unless it is the one that failed. */
const LONGEST_PROGRAM = 2500;

/** Recognises known mistakes by behaviour: the same wrong answers to the same cases. */
export class Diagnoser {
  private readonly suspects = new Cache<Step, Suspect[]>();
  private readonly findings = new WeakMap<Attempt, Cache<Check, Promise<Finding | undefined>>>();
  private readonly queue = new Queue();
  private sandbox?: Sandbox;
  private isClosed = false;

  constructor(
    private readonly content: CourseContent,
    private readonly containment: Containment,
    private readonly settings: AttemptSettings,
  ) {}

  /** The mistake behind a failed check, or nothing when that is not sure. */
  async diagnose(attempt: Attempt, check: Check): Promise<Mistake | undefined> {
    if (check.stretch) return undefined;
    const bySteps = this.findings.get(attempt) ?? new Cache();
    this.findings.set(attempt, bySteps);
    const { step } = check;
    // What a later stage asks for is not written yet, and says nothing of this failure.
    const checks = upToStage(
      step,
      this.content.checksOf(step),
      step.stages.at(stageIndexOf(step, check)),
    );
    const finding = await bySteps.get(checks[checks.length - 1], () =>
      this.likeliest(attempt, step, checks),
    );
    return finding?.explains.includes(check) ? finding.mistake : undefined;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.queue.run(async () => this.sandbox?.close());
  }

  private async likeliest(
    attempt: Attempt,
    step: Step,
    checks: readonly Check[],
  ): Promise<Finding | undefined> {
    const { own, failing } = await this.symptomsOf(attempt, checks);
    const findings: Finding[] = [];
    for (const suspect of failing.size > 0 ? this.suspectsOf(step) : []) {
      attempt.settings.signal?.throwIfAborted();
      // The few failing cases rule most suspects out, before they are put to all the others.
      await this.examine(suspect, step, [...failing.values()]);
      const explains = [...failing]
        .filter(([, shown]) => suspect.symptoms.get(shown)?.first === own.get(shown)?.first)
        .map(([check]) => check);
      if (explains.length < failing.size / 2) continue;
      await this.examine(suspect, step, [...own.keys()]);
      findings.push({ mistake: suspect.mistake, explains, ...likenessOf(own, suspect.symptoms) });
    }
    const byLikeness = (a: Likeness, b: Likeness): number =>
      b.share - a.share || b.identical - a.identical;
    const [best, ...others] = findings.sort(byLikeness);
    if (!best || best.share < SURE_SHARE) return undefined;
    return others.some((other) => other.mistake !== best.mistake && byLikeness(best, other) === 0)
      ? undefined
      : best;
  }

  /** The learner's symptoms, and for each check the first case that it gets wrong. */
  private async symptomsOf(
    attempt: Attempt,
    checks: readonly Check[],
  ): Promise<{ own: Symptoms; failing: Map<Check, Case> }> {
    const own: Symptoms = new Map();
    const failing = new Map<Check, Case>();
    for (const check of checks) {
      const cases = check.cases(this.settings.seed);
      for (const [index, judgement] of (await attempt.judgements(check)).entries()) {
        const isTelling = index === 0 || programOf(cases[index].script).length <= LONGEST_PROGRAM;
        if (!isTelling && (failing.has(check) || judgement.status === 'passed')) continue;
        const symptom = symptomOf(judgement);
        own.set(cases[index], symptom);
        if (symptom.first && !failing.has(check)) failing.set(check, cases[index]);
      }
    }
    return { own, failing };
  }

  /** Mistakes are edited references, so they run in a process that no learner's code has been in. */
  private examine(
    { solution, symptoms }: Suspect,
    step: Step,
    cases: readonly Case[],
  ): Promise<void> {
    return this.queue.run(async () => {
      const unknown = cases.filter((one) => !symptoms.has(one));
      if (unknown.length === 0) return;
      if (this.isClosed) throw new Error('The grader was closed during a diagnosis.');
      const attempt = new Attempt(
        solution,
        (this.sandbox ??= new Sandbox(this.containment)),
        this.settings,
      );
      const judgements = await attempt.runScripts(
        unknown.map(({ script }) => script),
        [step],
      );
      judgements.forEach((judgement, index) => symptoms.set(unknown[index], symptomOf(judgement)));
    });
  }

  /** Not those of the starter: each is so like it that the starter itself would be taken for one. */
  private suspectsOf(step: Step): Suspect[] {
    return this.suspects.get(step, () =>
      this.content
        .mistakesOf(step)
        .filter(({ reference }) => !namesStarter(step, reference))
        .flatMap((mistake) =>
          mistakenVariants(step, mistake).map((solution) => ({
            mistake,
            solution,
            symptoms: new Map(),
          })),
        ),
    );
  }
}
