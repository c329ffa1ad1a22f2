import type { ReactNode } from 'react';
import { Fact } from '@/components/ui/Facts';
import type { Action } from '@/lib/action/action';
import { isStream } from '@/lib/action/sockets/stream';
import { t } from '@/lib/language/messages';

function wayOf(action: Action): string | null {
  if (action.channel === 'tool')
    return t('A tool of the page, which has not run. Ambit goes by the name that the page gave it.');
  if (action.channel === 'socket') return t('A new WebSocket. Its messages are then checked one by one.');
  if (action.channel !== 'message') return null;
  return t('A WebSocket message. This check runs in the page, and is weaker than that of requests.');
}

/** How a call that is no HTTP request would leave. */
export function InPage({ action }: { action: Action }): ReactNode {
  const way = wayOf(action);
  if (way === null) return null;
  const warning =
    isStream(action) && t('Approval covers all that Ambit cannot read on this connection, until it closes');
  return (
    <Fact label={t('Channel')} warning={warning}>
      <p className="text-xs">{way}</p>
    </Fact>
  );
}
