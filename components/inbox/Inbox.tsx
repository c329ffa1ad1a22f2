import { useLiveQuery } from 'dexie-react-hooks';
import type { ReactNode } from 'react';
import { Credentials, useCredentialsQuery } from '@/components/state/credentials';
import { useTickets } from '@/components/state/tickets';
import { Badge } from '@/components/ui/Badge';
import { t } from '@/lib/language/messages';
import { activeDenials, waitingProposals } from '@/lib/ledger/queries';
import { CardList } from './CardList';
import { EmptyInbox } from './EmptyInbox';
import { GroupsProvider } from './groups';
import { ProposalList } from './proposals/ProposalList';
import { RecentlyDenied } from './RecentlyDenied';

export function Inbox(): ReactNode {
  const tickets = useTickets();
  const denials = useLiveQuery(() => activeDenials(Date.now()));
  const credentials = useCredentialsQuery();
  const proposals = useLiveQuery(waitingProposals);
  if (!tickets || !proposals || !denials || !credentials) return null;
  const denied = <RecentlyDenied denials={denials} />;
  if (!tickets.length && !proposals.length) return <EmptyInbox>{denied}</EmptyInbox>;
  return (
    <>
      <Credentials value={credentials}>
        {tickets.length > 0 && (
          <GroupsProvider tickets={tickets}>
            <CardList tickets={tickets} />
          </GroupsProvider>
        )}
        {proposals.length > 0 && <ProposalList proposals={proposals} />}
      </Credentials>
      {denied}
    </>
  );
}

export function WaitingCount(): ReactNode {
  const proposed = useLiveQuery(() => waitingProposals().catch(() => []))?.length ?? 0;
  const count = proposed + (useTickets()?.filter(({ state }) => state === 'waiting').length ?? 0);
  return (
    <span aria-live="polite" aria-atomic className="flex empty:-ml-1.5">
      {!!count && (
        <Badge tone="accent">
          {count}
          <span className="sr-only"> {t('waiting')}</span>
        </Badge>
      )}
    </span>
  );
}
