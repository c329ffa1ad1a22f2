import { Ban } from 'lucide-react';
import type { ReactNode } from 'react';
import { GuardMenu } from '@/components/guard/GuardMenu';
import { LostTabs } from '@/components/guard/notices';
import { send } from '@/components/state/request';
import { useWorker } from '@/components/state/status';
import { Notice } from '@/components/ui/Notice';
import { Switch } from '@/components/ui/Switch';
import { Worded } from '@/components/ui/Worded';
import { t } from '@/lib/language/messages';
import { DrivenTabs, StartDriving } from './driving';
import { EndRun } from './EndRun';
import { Protection } from './Protection';
import { useActiveTab } from './useActiveTab';

export function Header(): ReactNode {
  const status = useWorker((worker) => worker.status);
  const tab = useActiveTab();
  return (
    <header className="bg-surface">
      <h1 className="sr-only">Ambit</h1>
      <div className="column space-y-2 pt-2.5">
        <div className="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-4 gap-y-2 min-[34rem]:grid-cols-[minmax(0,1fr)_auto_auto]">
          <Protection status={status} tabId={tab?.id} />
          <Switch
            danger
            label={t('Stop')}
            checked={status?.stopped ?? false}
            onChange={(stopped) => void send('setStopped', { stopped })}
          />
          <div className="col-span-2 flex gap-1.5 min-[34rem]:col-span-1 min-[34rem]:col-start-2 min-[34rem]:row-start-1">
            {status?.everyday && <GuardMenu guard={status.everyday} tab={tab} />}
            <StartDriving status={status} tab={tab} />
            <EndRun running={!!status?.run} />
          </div>
        </div>
        {status?.stopped && (
          <Notice tone="danger" icon={Ban} role="status">
            {t('Every effect is refused while Stop is on.')}
          </Notice>
        )}
        {status?.fault && (
          <Notice tone="danger" role="alert">
            {t('Effects are being refused.')} <Worded text={status.fault} />
          </Notice>
        )}
        {status?.sealed?.debuggingPort && (
          <Notice tone="warn">
            {t(
              'This browser has a raw debugging port. Any program on this computer can use it to approve requests.',
            )}
          </Notice>
        )}
        {status?.everyday && <LostTabs guard={status.everyday} />}
        {status && <DrivenTabs status={status} activeTabId={tab?.id} />}
      </div>
    </header>
  );
}
