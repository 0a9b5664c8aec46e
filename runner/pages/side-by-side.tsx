import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { counted, listed } from '../base/words';
import { Code } from './code';
import { factRows, groupsOf, type Contender } from './contenders';
import { Diff } from './diff';
import { Switch } from './shell';
import { SolutionPicker } from './solution-picker';

const MOST_NAMED = 6;

interface SideBySideProps {
  readonly contenders: readonly Contender[];
  /** The labels to begin with; the first two solutions unless given. */
  readonly initial?: readonly string[];
}

/** Any of the solutions side by side. Give it a new `key` when its contenders change. */
export function SideBySide({ contenders, initial }: SideBySideProps): VNode {
  const groups = useMemo(() => groupsOf(contenders), [contenders]);
  const [labels, setLabels] = useState(initial ?? groups.slice(0, 2).map(([{ label }]) => label));
  const [asDiff, setAsDiff] = useState(false);
  const chosen = chosenAmong(groups, labels);
  const shown = chosen.map(([contender]) => contender);
  return (
    <div class="stack">
      <SolutionPicker groups={groups} labels={labels} onChange={setLabels} />
      {shown.length === 0 ? (
        <p class="quiet">Tick the solutions to show.</p>
      ) : (
        <Facts shown={shown} />
      )}
      {shown.length > 1 && <Switch label="Show as a diff" on={asDiff} onChange={setAsDiff} />}
      {asDiff && shown.length > 1 ? <Diffs shown={shown} /> : <Columns chosen={chosen} />}
    </div>
  );
}

/** The group of each label, once, with the labelled solution at its head. */
function chosenAmong(groups: readonly Contender[][], labels: readonly string[]): Contender[][] {
  const chosen = new Map<Contender[], Contender[]>();
  for (const wanted of labels) {
    const group = groups.find((members) => members.some(({ label }) => label === wanted));
    if (!group || chosen.has(group)) continue;
    chosen.set(
      group,
      group.toSorted((a, b) => Number(b.label === wanted) - Number(a.label === wanted)),
    );
  }
  return [...chosen.values()];
}

function Facts({ shown }: { shown: readonly Contender[] }): VNode {
  return (
    <div class="card scrolls">
      <table class="facts">
        <thead>
          <tr>
            <td />
            {shown.map(({ label }) => (
              <th scope="col">{label}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {factRows(shown).map(([heading, ...cells]) => (
            <tr>
              <th scope="row">{heading}</th>
              {cells.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Columns({ chosen }: { chosen: readonly Contender[][] }): VNode {
  return (
    <div class="columns">
      {chosen.map(([{ label, files }, ...alike]) => (
        <article key={label}>
          <header>
            <h3>{label}</h3>
            {alike.length > 0 && (
              <p class="quiet">The same but for names and layout: {named(alike)}</p>
            )}
          </header>
          <div>
            {files.length === 0 && <p class="quiet">No code to show for this step.</p>}
            {files.map((file) => (
              <Code file={file} />
            ))}
          </div>
        </article>
      ))}
    </div>
  );
}

function named(contenders: readonly Contender[]): string {
  const labels = contenders.slice(0, MOST_NAMED).map(({ label }) => label);
  const rest = contenders.length - labels.length;
  return listed(rest > 0 ? [...labels, counted(rest, 'other')] : labels);
}

function Diffs({ shown: [first, ...others] }: { shown: readonly Contender[] }): VNode {
  return (
    <>
      {others.map(({ label, files }) => (
        <article>
          <div class="diff-row">
            <h3>− {first.label}</h3>
            <h3>+ {label}</h3>
          </div>
          <Diff before={first.files} after={files} />
        </article>
      ))}
    </>
  );
}
