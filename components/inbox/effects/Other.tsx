import type { ReactNode } from 'react';
import { Fact } from '@/components/ui/Facts';
import { Untrusted } from '@/components/ui/Untrusted';
import { doubtIn } from '@/lib/action/finding';
import { t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';
import type { Ticket } from '@/lib/messages/ticket';
import { DataSent, Items, RequestLine, Target } from './shared';

/** With no better words for the effect, the request itself is the best thing to decide on. */
export function Other({ ticket: { action, request } }: { ticket: Ticket }): ReactNode {
  const doubt = doubtIn(action);
  return (
    <>
      <Fact label={t('Concern')}>
        {doubt && (
          <p className="first-letter:uppercase">
            <Untrusted text={worded(doubt, 'doubt')} />
          </p>
        )}
      </Fact>
      <Target label={t('Affects')} action={action} />
      <Items count={action.facts.items} />
      <RequestLine {...request} />
      {!action.facts.text && <DataSent body={request.body} />}
    </>
  );
}
