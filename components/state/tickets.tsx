import { useLiveQuery } from 'dexie-react-hooks';
import { createContext, use, type ReactNode } from 'react';
import { openTickets } from '@/lib/ledger/queries';
import type { Ticket } from '@/lib/messages/ticket';

const Tickets = createContext<Ticket[] | undefined>(undefined);

/** Runs the query once for the Inbox and its tab. */
export function TicketsProvider({ children }: { children: ReactNode }): ReactNode {
  return <Tickets value={useLiveQuery(openTickets)}>{children}</Tickets>;
}

/** The open tickets, oldest first; `undefined` until they are read. */
export function useTickets(): Ticket[] | undefined {
  return use(Tickets);
}
