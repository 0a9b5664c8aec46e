import type { VNode } from 'preact';
import { Message } from '../../../pages/code';
import type { Assessment } from '../assessment';
import { shownMark } from './wording';

/** Left out where the mark is plainly the share of one step's checks. */
export function MarkView({ assessment }: { assessment: Assessment }): VNode | null {
  const { parts, mark, computedMark, overrideReason } = assessment;
  if (computedMark === undefined || (parts.length === 1 && !overrideReason)) return null;
  const weights = parts.reduce((sum, { weight }) => sum + weight, 0);
  const rows = parts.map(({ id, score, maxScore, weight }) => {
    const worth = (100 * weight) / weights;
    return [
      id,
      `${score} of ${maxScore}`,
      weight,
      `${shownMark((worth * score) / maxScore)} of ${shownMark(worth)}`,
    ];
  });
  return (
    <div class="card">
      <h3>How the mark was reached</h3>
      <table class="parts">
        <thead>
          <tr>
            {['Part', 'Score', 'Weight', 'Points'].map((heading) => (
              <th scope="col">{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells) => (
            <tr>
              {cells.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        That makes {shownMark(computedMark)} of 100.
        {overrideReason && ` The instructor replaced it with ${shownMark(mark)}.`}
      </p>
    </div>
  );
}

export function HuntView({
  assessment: { missed, uncounted },
}: {
  assessment: Assessment;
}): VNode | null {
  if (missed.length === 0) return null;
  return (
    <div class="card">
      <h3>
        Known mistakes that the tests missed <small>hunt</small>
      </h3>
      <p>No test notices when:</p>
      <ul>
        {missed.map((name) => (
          <li>{name}</li>
        ))}
      </ul>
      {uncounted.length > 0 && (
        <>
          <p>These tests fail on a right solution, so they catch nothing:</p>
          <Message text={uncounted.join('\n')} />
        </>
      )}
    </div>
  );
}
