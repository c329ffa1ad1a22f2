import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWaitingDelegations, WaitingDelegationsNotice } from '@/components/delegate/waiting';
import { Welcome } from '@/components/guard/Welcome';
import { playwrightMcpLine } from '@/components/settings/AgentSetups';
import { useWorker } from '@/components/state/status';
import { CopyLine } from '@/components/ui/CopyLine';
import { Empty } from '@/components/ui/Empty';
import { Section } from '@/components/ui/Section';
import { t } from '@/lib/language/messages';
import { StartPractice } from './practice';

/** Teaches the next step. `children` go between the greeting and the lesson. */
export function EmptyInbox({ children }: { children: ReactNode }): ReactNode {
  const endpoint = useWorker(({ status }) => status?.sealed?.endpoint);
  const guard = useWorker(({ status }) => status?.everyday);
  const delegations = useWaitingDelegations();
  return (
    <>
      {guard?.welcomed === false ? (
        <Welcome guard={guard} />
      ) : delegations > 0 ? (
        <WaitingDelegationsNotice count={delegations} />
      ) : (
        <Empty icon={Inbox} title={t('Nothing is waiting')}>
          {t(
            'Agents read freely. When one tries to send, pay, publish or delete, the request waits here for you.',
          )}
        </Empty>
      )}
      {children}
      {endpoint && (
        <Section title={t('Get started')}>
          <StartPractice />
          <div>
            <h3 className="font-medium">{t('Connect your agent')}</h3>
            <p className="mb-2 text-xs text-muted">{t('Add this MCP server. Settings has others.')}</p>
            <CopyLine name={t('the line that connects an agent')} text={playwrightMcpLine(endpoint)} />
          </div>
        </Section>
      )}
      {guard?.welcomed && (
        <Section title={t('Get started')}>
          <div>
            <h3 className="font-medium">{t('An agent in this browser')}</h3>
            <p className="text-xs text-muted">
              {t('Press Guard, choose its tab or its site, and then give it its task.')}
            </p>
          </div>
          <div>
            <h3 className="font-medium">{t('An agent that uses MCP or a script')}</h3>
            <p className="mb-2 text-xs text-muted">
              {t('Give it the sealed browser, which this command opens.')}
            </p>
            <CopyLine name={t('the launch command')} text="ambit launch" />
          </div>
        </Section>
      )}
    </>
  );
}
