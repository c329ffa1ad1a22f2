import type { ReactNode } from 'react';
import { send } from '@/components/state/request';
import { Section } from '@/components/ui/Section';
import { Switch } from '@/components/ui/Switch';

export function SitePacks({ on }: { on: boolean }): ReactNode {
  return (
    <Section
      title="Site packs"
      hint="A pack names one application's requests exactly, for clearer cards and fewer of them."
    >
      <div>
        <Switch
          label="Use site packs"
          checked={on}
          onChange={(packs) => void send('saveSettings', { packs })}
        />
      </div>
    </Section>
  );
}
