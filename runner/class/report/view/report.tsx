import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { counted, listed } from '../../../base/words';
import { Mask } from '../../../pages/mask';
import { Shell, Switch, ThemeSwitch } from '../../../pages/shell';
import type { ReportData } from '../report-data';
import type { Actions } from './actions';
import { Grid } from './grid';
import { Overview } from './overview';
import { Similar } from './similar';
import { Solutions, type Comparing } from './solutions';
import { StudentDialog, type Opened } from './student-dialog';
import { Teach } from './teach';
import { maskFor, withoutNames } from './without-names';

const LINKS = {
  overview: 'Marks',
  teach: 'Teach next',
  students: 'Students',
  solutions: 'Solutions',
  similar: 'Similarity',
};
const CONTAINMENT = { bubblewrap: 'bubblewrap', permissions: "Node's permission model" };
// Kept in the address, so that a reload in front of the class does not bring the names back.
const HIDING = '?hide-names';

export function Report({ data: named }: { data: ReportData }): VNode {
  const [hidden, setHidden] = useState(globalThis.location?.search === HIDING);
  const [opened, setOpened] = useState<Opened>();
  const [comparing, setComparing] = useState<Comparing>({ step: named.steps.at(-1)?.id ?? '' });
  const data = useMemo(() => (hidden ? withoutNames(named) : named), [hidden]);
  const mask = useMemo(() => maskFor(hidden ? named.telltaleWords : []), [hidden]);
  const actions = useMemo<Actions>(
    () => ({
      open: (student, among, step) => setOpened({ student, among, step }),
      compare: (students, step) => {
        setOpened(undefined);
        setComparing({ step, students });
      },
    }),
    [],
  );

  function hide(on: boolean): void {
    setHidden(on);
    try {
      history.replaceState(null, '', location.pathname + (on ? HIDING : '') + location.hash);
    } catch {
      // Some browsers forbid this for a file, and the switch works all the same.
    }
  }

  const subtitle = [
    counted(data.students.length, 'submission'),
    listed(data.steps.map(({ id }) => id)),
    `seed ${data.seed}`,
    `contained by ${CONTAINMENT[data.containment]}`,
  ].join(' · ');
  const controls = (
    <>
      <Switch label="Hide names" on={hidden} onChange={hide} />
      <ThemeSwitch />
    </>
  );
  // Opening a student leaves these alone, however large the class.
  const sections = useMemo(
    () => (
      <>
        <Overview data={data} />
        <Teach data={data} actions={actions} />
        <Grid data={data} actions={actions} />
        <Solutions data={data} comparing={comparing} onChange={setComparing} />
        <Similar data={data} actions={actions} />
      </>
    ),
    [data, comparing],
  );
  return (
    <Mask.Provider value={mask}>
      <Shell title={data.title} subtitle={subtitle} links={LINKS} controls={controls}>
        {sections}
        {opened && (
          <StudentDialog
            data={data}
            opened={opened}
            actions={actions}
            onClose={() => setOpened(undefined)}
          />
        )}
      </Shell>
    </Mask.Provider>
  );
}
