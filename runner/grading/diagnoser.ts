import { Cache } from '../base/cache';
import { UserError } from '../base/errors';
import { Queue } from '../base/queue';
import type { Check } from '../course/check';
import type { Step } from '../course/course';
import type { CourseContent } from '../course/course-content';
import { mistakenSolution } from '../course/mistaken-solution';
import type { Mistake } from '../kit/mistake';
import type { Containment } from '../sandbox/containment';
import { Sandbox } from '../sandbox/sandbox';
import type { Solution } from '../solution/solution';
import { Attempt, type AttemptSettings } from './attempt';
import { likenessOf, symptomOf, type Likeness, type Symptom } from './likeness';

/** One way to write a mistake, with its symptoms as far as they have been needed. */
interface Suspect {
  readonly mistake: Mistake;
  readonly solution: Solution;
  readonly symptoms: Map<Check, Symptom[]>;
}

/** Below this share of wrong answers in common, a likeness may be chance. */
const SURE_SHARE = 0.8;

/** Recognises known mistakes by behaviour: the same wrong answers to the same cases. */
export class Diagnoser {
  private readonly suspects = new Cache<Step, Suspect[]>();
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
    const own = await symptomsOf(attempt, check);
    const failing = own.findIndex(({ first }) => first);
    if (check.stretch || failing < 0) return undefined;
    const candidates: (Likeness & { mistake: Mistake })[] = [];
    for (const suspect of this.suspectsOf(check.step)) {
      attempt.settings.signal?.throwIfAborted();
      const [symptoms] = await this.examine(suspect, [check]);
      if (symptoms[failing]?.first !== own[failing].first) continue;
      candidates.push({
        mistake: suspect.mistake,
        ...(await this.likeness(attempt, suspect, check.step)),
      });
    }
    const byLikeness = (a: Likeness, b: Likeness): number =>
      b.share - a.share || b.identical - a.identical;
    const [best, ...others] = candidates.sort(byLikeness);
    if (!best || best.share < SURE_SHARE) return undefined;
    const hasRival = others.some(
      (other) => other.mistake !== best.mistake && byLikeness(best, other) === 0,
    );
    return hasRival ? undefined : best.mistake;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.queue.run(async () => this.sandbox?.close());
  }

  private async likeness(attempt: Attempt, suspect: Suspect, step: Step): Promise<Likeness> {
    const checks = this.content.checksOf(step);
    const theirs = await this.examine(suspect, checks);
    const pairs: [Symptom, Symptom][] = [];
    for (const [index, check] of checks.entries()) {
      const own = (await symptomsOf(attempt, check)).slice(0, theirs[index].length);
      pairs.push(...own.map((symptom, at): [Symptom, Symptom] => [symptom, theirs[index][at]]));
    }
    return likenessOf(pairs);
  }

  /** Mistakes are edited references, so they run in a process that no learner's code has been in. */
  private examine(suspect: Suspect, checks: readonly Check[]): Promise<Symptom[][]> {
    return this.queue.run(async () => {
      if (this.isClosed) throw new Error('The grader was closed during a diagnosis.');
      const attempt = new Attempt(
        suspect.solution,
        (this.sandbox ??= new Sandbox(this.containment)),
        this.settings,
      );
      for (const check of checks.filter((wanted) => !suspect.symptoms.has(wanted))) {
        suspect.symptoms.set(check, await symptomsOf(attempt, check));
      }
      return checks.map((check) => suspect.symptoms.get(check) ?? []);
    });
  }

  private suspectsOf(step: Step): Suspect[] {
    return this.suspects.get(step, () =>
      this.content.mistakesOf(step).flatMap((mistake) =>
        [mistake.edits, ...(mistake.variants ?? [])].flatMap((edits) => {
          try {
            return [
              { mistake, solution: mistakenSolution(step, mistake, edits), symptoms: new Map() },
            ];
          } catch (error) {
            // `kata verify` reports a mistake that does not apply. It must not cost a learner their verdict.
            if (error instanceof UserError) return [];
            throw error;
          }
        }),
      ),
    );
  }
}

const symptoms = new WeakMap<object, Symptom[]>();

async function symptomsOf(attempt: Attempt, check: Check): Promise<Symptom[]> {
  const judgements = await attempt.judgements(check);
  const found = symptoms.get(judgements) ?? judgements.map(symptomOf);
  symptoms.set(judgements, found);
  return found;
}
