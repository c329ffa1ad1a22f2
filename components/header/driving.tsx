import { Hand } from 'lucide-react';
import { Popover } from 'radix-ui';
import type { ReactNode } from 'react';
import { send } from '@/components/state/request';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { TimeLeft } from '@/components/ui/TimeLeft';
import { Untrusted } from '@/components/ui/Untrusted';
import { DRIVING_MINUTES } from '@/lib/messages/panel';
import type { Status } from '@/lib/messages/status';
import type { ActiveTab } from './useActiveTab';

/** Says what will happen first: a reload can lose what is typed in the page. */
export function StartDriving({ status, tab }: { status: Status | null; tab: ActiveTab | null }): ReactNode {
  const guarded =
    status?.sealed ??
    status?.everyday?.tabs.some(({ tabId, state }) => tabId === tab?.id && state === 'armed');
  const possible = status && guarded && tab && !status.driving.some(({ tabId }) => tabId === tab.id);
  return (
    // An agent can bring another tab to the front. The key closes the offer, so that it never changes its tab.
    <Popover.Root key={tab?.id}>
      <Popover.Trigger asChild>
        <Button small disabled={!possible}>
          <Hand />
          I'm driving
        </Button>
      </Popover.Trigger>
      {tab && (
        <Popover.Content
          aria-label="Drive this tab"
          align="start"
          sideOffset={6}
          collisionPadding={12}
          className="box z-10 w-72 space-y-2 p-3 shadow-lg"
        >
          <p className="font-semibold">
            Use <Untrusted text={URL.parse(tab.url)?.host || 'this tab'} /> yourself
          </p>
          <p className="text-muted">
            {status?.sealed
              ? 'Ambit stops asking about this tab, and shuts agents out of it. If an agent has touched the tab, it reloads first.'
              : 'Ambit stops asking about this tab. It cannot shut an agent out here, so stop yours first.'}
          </p>
          <Popover.Close asChild>
            <Button
              look="primary"
              className="w-full"
              onClick={() => void send('setDriving', { tabId: tab.id, driving: true })}
            >
              Drive for {DRIVING_MINUTES} minutes
            </Button>
          </Popover.Close>
        </Popover.Content>
      )}
    </Popover.Root>
  );
}

export function DrivenTabs({
  status: { driving, sealed },
  activeTabId,
}: {
  status: Status;
  activeTabId?: number;
}): ReactNode {
  return driving.map(({ tabId, until }) => (
    <Notice
      key={tabId}
      tone="accent"
      icon={Hand}
      action={
        <Button small className="text-ink" onClick={() => void send('setDriving', { tabId, driving: false })}>
          Hand back
        </Button>
      }
    >
      <p className="font-medium">You're driving {tabId === activeTabId ? 'this' : 'another'} tab</p>
      {sealed ? 'Agents are shut out' : 'Agents are not shut out'} · <TimeLeft until={until} />
    </Notice>
  ));
}
