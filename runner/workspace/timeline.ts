import type { Step } from '../course/course';
import { isRun, type Action, type Entry } from '../journal/entries';
import type { Journal } from '../journal/journal';
import { changedPaths, type Files } from '../journal/snapshot';
import { presentFiles } from './replace-files';

/** Finds in a journal the moments that a learner may want to return to. */
export class Timeline {
  /** Without the actions that were taken back. */
  private readonly entries: Entry[] = [];

  constructor(private readonly journal: Journal) {
    for (const entry of journal.read().entries) {
      const undone = entry.kind === 'undo' ? this.entries.findLastIndex(isUndoable) : -1;
      if (undone >= 0) this.entries.splice(undone, 1);
      this.entries.push(entry);
    }
  }

  /** The last action and the files that it found, if nothing has been edited since. */
  toTakeBack(dir: string): { action: Action; files: Files } | undefined {
    const index = this.entries.findLastIndex(isUndoable);
    if (index < 0) return undefined;
    const action = this.entries[index] as Action;
    const lastUndo = this.entries.findLastIndex(({ kind }) => kind === 'undo');
    const movedOn = this.entries
      .slice(Math.max(index, lastUndo))
      .some((entry) => isGreen(entry) && entry.snapshot !== action.snapshot);
    const [before, after] = [this.filesAt(action.before), this.filesAt(action.snapshot)];
    if (movedOn || !before || !after) return undefined;
    const now = presentFiles(dir, after);
    // A file may still be as it was before, where the action was cut short.
    const sinceBefore = changedPaths(before, now);
    const isEdited = changedPaths(after, now).some((path) => sinceBefore.includes(path));
    return isEdited || sinceBefore.length === 0 ? undefined : { action, files: before };
  }

  /** The files of the last green, and those that steps begun since have added. */
  lastGreen(): Files | undefined {
    let current: string | undefined;
    // `kata check STEP` can be green for one step while the current one is broken.
    const greens = this.entries.filter((entry) => {
      if (!isRun(entry)) current = entry.step;
      return isGreen(entry) && entry.step === (current ?? entry.step);
    });
    const green = greens.findLast(({ snapshot }) => this.filesAt(snapshot));
    if (!green) return undefined;
    const files = new Map(this.filesAt(green.snapshot));
    for (const action of this.entries.slice(this.entries.indexOf(green)).filter(isBeginning))
      this.replay(action, files, (path) => !files.has(path));
    return files;
  }

  /** The files when the step began, with what a rescue or another go has put in since. */
  beginningOf(step: Step): Files | undefined {
    const [first, ...later] = this.entries
      .filter(isBeginning)
      .filter((entry) => entry.step === step.id);
    const begun = first && this.filesAt(first.snapshot);
    if (!begun) return undefined;
    const files = new Map(begun);
    for (const action of later.filter(({ kind }) => kind !== 'start')) this.replay(action, files);
    return files;
  }

  /** Whether the learner has been at another step since this one began. */
  hasLeft({ id }: Step): boolean {
    const steps = this.entries.filter(isBeginning).map(({ step }) => step);
    return steps.slice(steps.indexOf(id)).some((step) => step !== id);
  }

  private replay(
    action: Action,
    onto: Map<string, Uint8Array>,
    only: (path: string) => boolean = () => true,
  ): void {
    const [before, after] = [this.filesAt(action.before), this.filesAt(action.snapshot)];
    if (!before || !after) return;
    for (const path of changedPaths(before, after).filter(only)) {
      const bytes = after.get(path);
      if (bytes) onto.set(path, bytes);
      else onto.delete(path);
    }
  }

  private filesAt(snapshot: string): Files | undefined {
    return this.journal.store.files(snapshot);
  }
}

const isGreen = (entry: Entry): boolean => isRun(entry) && entry.light === 'green';
const isUndoable = ({ kind }: Entry): boolean => !['run', 'start', 'undo'].includes(kind);
const isBeginning = (entry: Entry): entry is Action =>
  ['start', 'again', 'rescue'].includes(entry.kind);
