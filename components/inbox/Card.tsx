import { memo, useRef, type ReactNode } from 'react';
import { Disclosure } from '@/components/ui/Disclosure';
import { Facts } from '@/components/ui/Facts';
import { fileLine } from '@/components/ui/files';
import { rich } from '@/components/ui/rich';
import { TimeLeft } from '@/components/ui/TimeLeft';
import { WASH } from '@/components/ui/tone';
import { Untrusted } from '@/components/ui/Untrusted';
import { t } from '@/lib/language/messages';
import type { Ticket } from '@/lib/messages/ticket';
import { useAnswer } from './answers/useAnswer';
import { cardKindOf } from './cardKinds';
import { Circumstances, Consequences } from './context';
import { Details } from './Details';
import { Effects } from './effects/Effects';
import { Files } from './effects/shared';
import { Similar } from './groups';
import { onCardKey } from './keys';
import { Summary } from './Summary';
import { Offers, Proposal } from './terms/Offers';

const SUMMARY_LIMIT = 150;
const AGENT_LIMIT = 45;

interface Props {
  ticket: Ticket;
  /** The ticket is gone, and the card only keeps its place. */
  closed: boolean;
}

function TicketCard({ ticket, closed }: Props): ReactNode {
  const ref = useRef<HTMLElement>(null);
  const answer = useAnswer(ticket, ref);
  const { label, icon: Icon, tone, Answer } = cardKindOf(ticket);
  const { id, action, agent } = ticket;
  return (
    <article
      ref={ref}
      id={id}
      aria-labelledby={`${id}-summary`}
      tabIndex={0}
      inert={closed}
      onKeyDown={onCardKey}
      className="box scroll-mt-3 scroll-mb-9 overflow-clip shadow-xs outline-offset-0 [contain-intrinsic-size:auto_18rem] [content-visibility:auto] inert:invisible"
    >
      <div className={`flex items-center gap-1.5 px-3 py-1.5 text-xs ${WASH[tone]}`}>
        <Icon />
        <span className="truncate font-semibold">{label}</span>
        <Similar ticket={ticket} />
        <span className="ml-auto whitespace-nowrap">{id}</span> · <TimeLeft until={ticket.expiresAt} />
      </div>
      <div className="space-y-2.5 px-3 pt-2.5 pb-1.5">
        <div className="overflow-y-clip">
          <h3 id={`${id}-summary`} className="text-base font-semibold">
            <Summary action={action} limit={SUMMARY_LIMIT} />
          </h3>
          <p className="mt-0.5 text-xs text-muted">
            <span className="font-medium text-ink">
              <Untrusted text={action.site} />
            </span>
            {action.page && action.page.site !== action.site && (
              <>
                {' · '}
                {rich('from a page of {site}', { site: <Untrusted text={action.page.site} /> })}
              </>
            )}
            {agent && (
              <>
                {' · '}
                {rich('by {name}', { name: <Untrusted text={agent.name} limit={AGENT_LIMIT} /> })}
              </>
            )}
            {action.modifiers.confidence === 'inferred' && ` · ${t('facts inferred')}`}
          </p>
        </div>
        <Facts>
          <Effects ticket={ticket} />
          <Files names={action.facts.files?.map(fileLine) ?? ticket.request.files} />
          <Consequences ticket={ticket} />
        </Facts>
        <Circumstances ticket={ticket} />
        <Proposal ticket={ticket} answer={answer} />
        <Answer ticket={ticket} answer={answer} />
        <div className="relative -mt-1 text-xs">
          <Disclosure label={t('Details')} className="-ml-1 items-center pr-1 text-muted hover:text-ink">
            <Details ticket={ticket} />
          </Disclosure>
          {!closed && <Offers ticket={ticket} answer={answer} />}
        </div>
      </div>
    </article>
  );
}

/** Every query returns new objects, so cards are compared by content. */
export const Card = memo(TicketCard, (before, after) => JSON.stringify(before) === JSON.stringify(after));
