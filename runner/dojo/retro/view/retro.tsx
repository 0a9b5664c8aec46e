import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { FirstFew } from '../../../pages/disclosure';
import { Section, Shell, ThemeSwitch } from '../../../pages/shell';
import type { Place, RetroData } from '../retro-data';
import { Mistakes } from './mistakes';
import { MomentDialog } from './moment-dialog';
import { Rhythm } from './rhythm';
import { Solutions } from './solutions';
import { TimeLine } from './time-line';

const LINKS = { lights: 'Lights', rhythm: 'Rhythm', mistakes: 'Mistakes', solutions: 'Solutions' };

export function Retro({ data }: { data: RetroData }): VNode {
  const [open, setOpen] = useState<Place>();
  const { title, skipped } = data;
  const links = skipped.length > 0 ? { ...LINKS, skipped: `Skipped (${skipped.length})` } : LINKS;
  return (
    <Shell title={title} links={links} controls={<ThemeSwitch />}>
      <TimeLine data={data} onOpen={setOpen} />
      <Rhythm data={data} onOpen={setOpen} />
      <Mistakes data={data} onOpen={setOpen} />
      <Solutions solutions={data.solutions} />
      {skipped.length > 0 && (
        <Section id="skipped" title="Files that were skipped">
          <FirstFew items={skipped} count={10}>
            {({ file, reason }) => (
              <p>
                <strong>{file}</strong> {reason}
              </p>
            )}
          </FirstFew>
        </Section>
      )}
      {open && <MomentDialog teams={data.teams} place={open} onMove={setOpen} />}
    </Shell>
  );
}
