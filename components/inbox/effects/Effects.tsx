import type { ComponentType, ReactNode } from 'react';
import { LostTerms } from '@/components/delegate/chat/LostTerms';
import type { Action, Verb } from '@/lib/action/action';
import type { Ticket } from '@/lib/messages/ticket';
import { Access } from './Access';
import { Concerns } from './Concerns';
import { Deletion } from './Deletion';
import { Download } from './Download';
import { Message } from './Message';
import { Other } from './Other';
import { Payment } from './Payment';
import { Publication } from './Publication';
import { DataSent, Items, RequestLine, Words } from './shared';

const FORMS: Partial<Record<Verb, ComponentType<Action>>> = {
  communicate: Message,
  transact: Payment,
  delete: Deletion,
  terminate: Deletion,
  change_privilege: Access,
  issue_credential: Access,
  revoke_credential: Access,
  delegate: Access,
  publish: Publication,
};

/** What is at stake. A request with several grave effects gets the form of each. */
export function Effects({ ticket }: { ticket: Ticket }): ReactNode {
  const { action, chat } = ticket;
  if (chat?.degradation) return <LostTerms turn={chat} degradation={chat.degradation} />;
  if (action.channel === 'download') return <Download {...action} />;
  const verbs = action.highVerbs.length ? action.highVerbs : action.verbs.slice(0, 1);
  // A decision has no addressee, and its fields say what is decided.
  const formed = verbs.filter((verb) => verb !== 'communicate' || action.facts.deed !== 'decision');
  const forms = [...new Set(formed.flatMap((verb) => FORMS[verb] ?? []))];
  // A form names one thing, so only the request itself shows the rest of a batch.
  const isSeveral = forms.length > 0 && (action.facts.items ?? 0) > 1;
  // Only the request says what an export holds, or which records are merged.
  const isUnnamed = forms.length > 0 && action.facts.deed !== undefined;
  // The sender chooses the words, so they cannot stand in for fields that no form explains.
  const showsData = forms.length === 0 || isSeveral || isUnnamed || action.facts.recurrence !== undefined;
  return (
    <>
      <Concerns {...action} />
      {forms.length === 0 && <Other ticket={ticket} />}
      {forms.map((Form, index) => (
        <Form key={index} {...action} />
      ))}
      {isSeveral && <Items count={action.facts.items} />}
      {(action.kind !== 'unknown' || ticket.request.body === null) && <Words {...action} />}
      {isUnnamed && <RequestLine {...ticket.request} />}
      {showsData && <DataSent body={ticket.request.body} />}
    </>
  );
}
