import { useLiveQuery } from 'dexie-react-hooks';
import type { ReactNode } from 'react';
import { openScreen } from '@/components/state/screen';
import { Badge } from '@/components/ui/Badge';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { t } from '@/lib/language/messages';
import { storedDelegations } from '@/lib/ledger/queries';
import { WAITING } from './words';

export function useWaitingDelegations(): number {
  const records = useLiveQuery(() => storedDelegations().catch(() => []));
  return records?.filter(({ state }) => WAITING.includes(state)).length ?? 0;
}

export function WaitingDelegationsCount(): ReactNode {
  const count = useWaitingDelegations();
  if (!count) return null;
  return (
    <Badge tone="warn">
      {count}
      <span className="sr-only"> {t('waiting')}</span>
    </Badge>
  );
}

/** An agent that has escalated or delivered can do nothing more, so an empty Inbox must not look like all is well. */
export function WaitingDelegationsNotice({ count }: { count: number }): ReactNode {
  const action = (
    <Button small className="text-ink" onClick={() => openScreen('Delegate')}>
      {t('Show')}
    </Button>
  );
  return (
    <Notice tone="warn" role="status" action={action}>
      {t('{count, plural, one {A delegation waits} other {# delegations wait}} for you.', { count })}
    </Notice>
  );
}
