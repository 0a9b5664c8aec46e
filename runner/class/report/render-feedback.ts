import type { Course } from '../../course/course';
import { renderPage } from '../../pages/render-page';
import { earnsPoint } from '../../results/result';
import type { MarkedClass, MarkedSubmission } from '../marked-class';
import { assessmentOf } from './assessment';
import { Feedback } from './view/feedback';

/** One student's page. It has no script, since a learning platform may not run one. */
export function renderFeedback(
  submission: MarkedSubmission,
  { title, seed, steps }: Pick<MarkedClass, 'title' | 'seed' | 'steps'>,
  course: Course,
): string {
  const passed = (submission.result?.steps ?? []).map(({ checks }) =>
    checks.filter(earnsPoint).map(({ name }) => name),
  );
  return renderPage({
    title: `Feedback for ${submission.name}`,
    view: Feedback,
    data: {
      title,
      assessment: assessmentOf(submission, course),
      passed,
      command: `kata check ${steps.join(' ')} --seed ${seed}`,
    },
  });
}
