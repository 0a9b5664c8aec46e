import type { Course } from '../course/course';
import type { Paint } from '../results/paint';
import type { Workspace } from '../workspace/workspace';

export interface StepProgress {
  readonly id: string;
  readonly number: number;
  readonly title: string;
  readonly minutes: number;
  readonly optional: boolean;
  readonly needs: readonly string[];
  readonly references: readonly string[];
  readonly current: boolean;
  readonly state: 'passed' | 'started' | 'not-started';
  /** As of the last time that it was graded. */
  readonly score?: number;
  readonly maxScore?: number;
}

export function progressOf(course: Course, workspace?: Workspace): StepProgress[] {
  return course.steps.map((step) => {
    const { id, number, title, minutes, optional, needs, references } = step;
    const graded = workspace?.scoreOf(step);
    const begun = workspace?.started.includes(step) ? 'started' : 'not-started';
    const state = graded && graded.score === graded.maxScore ? 'passed' : begun;
    return {
      id,
      number,
      title,
      minutes,
      optional,
      needs: needs.map((needed) => needed.id),
      references,
      current: workspace?.current === step,
      state,
      ...graded,
    };
  });
}

export function stepList(steps: readonly StepProgress[], paint: Paint): string {
  const widest = (texts: readonly string[]): number =>
    Math.max(...texts.map(({ length }) => length));
  const titles = steps.map(({ title, optional }) => (optional ? `${title} (optional)` : title));
  const [idWidth, titleWidth] = [widest(steps.map(({ id }) => id)), widest(titles)];
  return steps
    .map(({ id, number, minutes, current, state, score, maxScore }, index) => {
      const started = score === undefined ? 'started' : `${score} of ${maxScore}`;
      const progress = { passed: paint.green('passed'), started, 'not-started': '' }[state];
      const line =
        `${current ? '>' : ' '} ${number}  ${id.padEnd(idWidth)}  ${titles[index].padEnd(titleWidth)}  ${String(minutes).padStart(3)} min  ${progress}`.trimEnd();
      return current ? paint.bold(line) : line;
    })
    .join('\n');
}
