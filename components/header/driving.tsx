import { Hand } from 'lucide-react';
import { Popover } from 'radix-ui';
import type { ReactNode } from 'react';
import { send } from '@/components/state/request';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { rich } from '@/components/ui/rich';
import { TimeLeft } from '@/components/ui/TimeLeft';
import { Untrusted } from '@/components/ui/Untrusted';
import { t } from '@/lib/language/messages';
import { DRIVING_MINUTES } from '@/lib/messages/panel';
import type { Status } from '@/lib/messages/status';
import type { ActiveTab } from './useActiveTab';

/** Says what will happen first: a reload can lose what is typed in the page. */
export function StartDriving({ status, tab }: { status: Status | null; tab: ActiveTab | null }): ReactNode {
  const guarded =
    status?.sealed ??
    status?.everyday?.tabs.some(({ tabId, state }) => tabId === tab?.id && state === 'armed');
  const possible = status && guarded && tab && !status.driving.some(({ tabId }) => tabId === tab.id);
  const host = tab && URL.parse(tab.url)?.host;
  return (
    // An agent can bring another tab to the front. The key closes the offer, so that it never changes its tab.
    <Popover.Root key={tab?.id}>
      <Popover.Trigger asChild>
        <Button small disabled={!possible}>
          <Hand />
          {t("I'm driving")}
        </Button>
      </Popover.Trigger>
      {tab && (
        <Popover.Content
          aria-label={t('Drive this tab')}
          align="start"
          sideOffset={6}
          collisionPadding={12}
          className="box z-10 w-72 space-y-2 border-edge p-3 shadow-lg"
        >
          <p className="font-semibold">
            {host
              ? rich('Use {host} yourself', { host: <Untrusted text={host} /> })
              : t('Use this tab yourself')}
          </p>
          <p className="text-muted">
            {status?.sealed
              ? t(
                  'Ambit stops asking about this tab, and shuts agents out of it. If an agent has touched the tab, it reloads first.',
                )
              : t(
                  'Ambit stops asking about this tab. It cannot shut an agent out here, so stop yours first.',
                )}
          </p>
          <Popover.Close asChild>
            <Button
              look="primary"
              className="w-full"
              onClick={() => void send('setDriving', { tabId: tab.id, driving: true })}
            >
              {t('Drive for {count} minutes', { count: DRIVING_MINUTES })}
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
          {t('Hand back')}
        </Button>
      }
    >
      <p className="font-medium">
        {tabId === activeTabId ? t("You're driving this tab") : t("You're driving another tab")}
      </p>
      {sealed ? t('Agents are shut out') : t('Agents are not shut out')} · <TimeLeft until={until} />
    </Notice>
  ));
}
