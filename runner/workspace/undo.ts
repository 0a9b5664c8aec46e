import type { Action } from '../journal/entries';
import { Timeline } from './timeline';
import type { Workspace } from './workspace';

export interface Undone {
  readonly outcome: 'taken-back' | 'last-green' | 'no-green';
  /** The kind of action that was taken back. */
  readonly action?: Action['kind'];
  readonly changed: readonly string[];
}

/** Takes back the last action if nothing was edited since, and else returns to the last green. */
export function undo(workspace: Workspace): Undone {
  const found = new Timeline(workspace.journal).toTakeBack(workspace.dir);
  if (!found) return returnToGreen(workspace);
  const { action, files } = found;
  const step = workspace.course.steps.find(({ id }) => id === (action.from ?? action.step));
  return {
    outcome: 'taken-back',
    action: action.kind,
    changed: workspace.replace('undo', files, step),
  };
}

export function returnToGreen(workspace: Workspace): Undone {
  const files = new Timeline(workspace.journal).lastGreen();
  if (!files) return { outcome: 'no-green', changed: [] };
  return { outcome: 'last-green', changed: workspace.replace('revert', files) };
}
