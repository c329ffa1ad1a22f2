import type { ReactNode } from 'react';
import { Fact } from '@/components/ui/Facts';
import { Untrusted } from '@/components/ui/Untrusted';
import { t } from '@/lib/language/messages';
import type { Ticket } from '@/lib/messages/ticket';
import { DataSent, Items, Target } from './shared';

/** With no better words for the effect, the request itself is the best thing to decide on. */
export function Other({ ticket: { action, request } }: { ticket: Ticket }): ReactNode {
  return (
    <>
      <Target label={t('Affects')} action={action} />
      <Items count={action.facts.items} />
      <Fact label={t('Request')}>
        <code className="text-xs">
          <Untrusted text={`${request.method} ${request.url}`} />
        </code>
      </Fact>
      {!action.facts.text && <DataSent body={request.body} />}
    </>
  );
}
