import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../base/words';
import type { Contender } from './contenders';
import { FirstFew } from './disclosure';
import { matcher } from './matcher';

const SHOWN_AT_FIRST = 12;

interface PickerProps {
  readonly groups: readonly Contender[][];
  readonly labels: readonly string[];
  readonly onChange: (labels: string[]) => void;
}

export function SolutionPicker({ groups, labels, onChange }: PickerProps): VNode {
  const [search, setSearch] = useState('');
  const matches = matcher(search);
  const isChosen = ({ label }: Contender): boolean => labels.includes(label);
  const isFound = ({ label }: Contender): boolean => matches(label);
  const found = groups.filter((group) => group.some(isFound));
  // What is ticked stays in sight, so that it can be unticked.
  const first = found.slice(0, SHOWN_AT_FIRST);
  const ticked = groups.filter((group) => !first.includes(group) && group.some(isChosen));
  const rest = found.slice(SHOWN_AT_FIRST).filter((group) => !ticked.includes(group));

  function option(group: Contender[]): VNode {
    const on = group.some(isChosen);
    const { label, size } = group.find(isChosen) ?? group.find(isFound) ?? group[0];
    const without = (): string[] =>
      labels.filter((one) => group.every((other) => other.label !== one));
    return (
      <label class="chip" key={group[0].label}>
        <input
          type="checkbox"
          checked={on}
          onChange={() => onChange(on ? without() : [...labels, label])}
        />
        {label}
        <small>
          {group.length > 1 && `+${group.length - 1} alike · `}
          {counted(size.lines, 'line')}
        </small>
      </label>
    );
  }

  return (
    <div class="row" role="group" aria-label="Solutions to show">
      {groups.flat().length > SHOWN_AT_FIRST && (
        <input
          type="search"
          aria-label="Find a solution"
          placeholder="Find a solution"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      <FirstFew items={[...first, ...ticked, ...rest]} count={first.length + ticked.length}>
        {option}
      </FirstFew>
    </div>
  );
}
