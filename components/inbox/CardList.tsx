import { useRef, useState, type ReactNode } from 'react';
import { send } from '@/components/state/request';
import { Button } from '@/components/ui/Button';
import { Key } from '@/components/ui/Key';
import { t } from '@/lib/language/messages';
import type { Ticket } from '@/lib/messages/ticket';
import { Card } from './Card';
import { useShiftWatch } from './steadiness';

/** The open tickets and, while `keep` holds, those that closed meanwhile, each in its old place. */
function useKeptPlaces(tickets: Ticket[], keep: boolean): Ticket[] {
  const [last, setLast] = useState({ tickets, keep, shown: tickets });
  if (last.tickets === tickets && last.keep === keep) return last.shown;
  const byId = new Map([...(keep ? last.shown : []), ...tickets].map((ticket) => [ticket.id, ticket]));
  const shown = [...byId.values()];
  setLast({ tickets, keep, shown });
  return shown;
}

export function CardList({ tickets }: { tickets: Ticket[] }): ReactNode {
  const list = useRef<HTMLDivElement>(null);
  useShiftWatch(list);
  const [pointing, setPointing] = useState(false);
  const shown = useKeptPlaces(tickets, pointing);
  const open = new Set(tickets.map(({ id }) => id));
  return (
    <div>
      <div className="mb-2 flex items-center justify-between gap-2">
        <h2 className="font-semibold">
          {t('{count, plural, one {# request} other {# requests}}', { count: tickets.length })}
        </h2>
        <Button small onClick={() => void send('deny', { tickets: [...open] })}>
          {t('Deny all')}
        </Button>
      </div>
      <div
        ref={list}
        className="peer space-y-2.5"
        onPointerMove={() => setPointing(true)}
        onPointerLeave={() => setPointing(false)}
      >
        {shown.map((ticket) => (
          <div key={ticket.id} className="relative">
            <Card ticket={ticket} closed={!open.has(ticket.id)} />
            {!open.has(ticket.id) && (
              <p className="absolute inset-0 grid place-items-center rounded-lg border border-dashed text-xs text-muted">
                {t('{id} is closed', { id: ticket.id })}
              </p>
            )}
          </div>
        ))}
      </div>
      <p className="bottom-0 mt-1 bg-page py-1.5 peer-has-[article:focus-visible]:sticky flex flex-wrap justify-center gap-x-2.5 gap-y-1 text-xs text-muted">
        <span className="sr-only">{t('While a card has the focus:')}</span>
        <span>
          <Key>j</Key> <Key>k</Key> {t('move')}
        </span>
        <span>
          <Key>a</Key> {t('approve')}
        </span>
        <span>
          <Key>d</Key> {t('deny')}
        </span>
        <span>
          <Key>n</Key> {t('note')}
        </span>
      </p>
    </div>
  );
}
