import type { ReactNode } from 'react';
import { Fact } from '@/components/ui/Facts';
import { Untrusted, UntrustedBlock } from '@/components/ui/Untrusted';
import type { Ticket } from '@/lib/messages/ticket';
import { Items, Target } from './shared';

/** With no better words for the effect, the request itself is the best thing to decide on. */
export function Other({ ticket: { action, request } }: { ticket: Ticket }): ReactNode {
  return (
    <>
      <Target label="Affects" action={action} />
      <Items count={action.facts.items} />
      <Fact label="Request">
        <code className="text-xs">
          <Untrusted text={`${request.method} ${request.url}`} />
        </code>
      </Fact>
      <Fact wide label="Data sent">
        {request.body && !action.facts.text && <UntrustedBlock code label="Data sent" text={request.body} />}
      </Fact>
    </>
  );
}
