import type { ReactNode } from 'react';
import { t } from '@/lib/language/messages';
import type { Ticket } from '@/lib/messages/ticket';
import { Items, RequestLine, Target } from './shared';

/** With no better words for the effect, the request itself is the best thing to decide on. */
export function Other({ ticket: { action, request } }: { ticket: Ticket }): ReactNode {
  return (
    <>
      <Target label={t('Affects')} action={action} />
      <Items count={action.facts.items} />
      <RequestLine {...request} />
    </>
  );
}
