import type { Delegations } from '@/lib/approvals/delegations';
import type { Standing } from '@/lib/approvals/standing';
import type { TicketBook } from '@/lib/approvals/ticket-book';
import type { ChatTurn } from '@/lib/messages/chat';
import type { Ticket } from '@/lib/messages/ticket';
import type { Conversations } from './conversations';
import type { Evaluate } from './page';

/** A turn that no request carries yet. */
export interface Unsent {
  turn: ChatTurn;
  text: string;
  tab: string | null;
  address: string;
}

/** What the gate does for the chats. */
export interface Gate {
  evaluate: Evaluate;
  /** A send is measured on the wire, so its tab must be guarded. */
  guard(tabId: number): Promise<void>;
  /** Throws if the turn is refused. Opens a ticket if it has a degradation. */
  clear(unsent: Unsent): Promise<void>;
  /** Closes the ticket of a turn that no request will spend: it was not sent, or it left unseen. */
  close(ticket: Ticket, outcome: 'abandoned' | 'unknown', reason: string): void;
}

export interface Surroundings {
  gate: Gate;
  standing: Standing;
  book: TicketBook;
  delegations: Delegations;
  conversations: Conversations;
}
