import type { VNode } from 'preact';
import { Shell } from '../../../pages/shell';
import type { Assessment } from '../assessment';
import { AssessmentView } from './assessment-view';

interface FeedbackData {
  readonly title: string;
  readonly assessment: Assessment;
  /** For each step, the names of the checks that passed. */
  readonly passed: readonly (readonly string[])[];
  readonly command: string;
}

export function Feedback({
  data: { title, assessment, passed, command },
}: {
  data: FeedbackData;
}): VNode {
  return (
    <Shell title={`Feedback for ${assessment.name}`} subtitle={title} narrow>
      <AssessmentView assessment={assessment} passed={passed} />
      {assessment.steps.length > 0 && (
        <p class="quiet">
          The checks measure what the code does, not how it is written. To run them yourself:{' '}
          <code>{command}</code>
        </p>
      )}
    </Shell>
  );
}
