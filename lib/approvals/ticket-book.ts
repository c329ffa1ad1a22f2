import { readShelf, readValue } from '@/lib/ledger/database';
import type { Change, Ledger } from '@/lib/ledger/ledger';
import type { Ticket } from '@/lib/messages/ticket';

/** With a few held attempts each, more would near the 3,000 paused requests at which the browser fails. */
export const MAX_OPEN_TICKETS = 200;

const REPEAT_MS = 30 * 60_000;

/**
 * The open tickets. Each change shows here at once and reaches the disk after, so two answers, or an answer and
 * a retry, can never both find a ticket in its earlier state.
 */
export class TicketBook {
  onChange: () => void = () => undefined;
  private readonly open = new Map<string, Ticket>();
  private readonly lastSent = new Map<string, { ticket: string; at: number }>();

  private constructor(
    private readonly ledger: Ledger,
    tickets: Ticket[],
    private lastNumber: number,
  ) {
    for (const ticket of tickets) this.open.set(ticket.id, ticket);
  }

  static async load(ledger: Ledger): Promise<TicketBook> {
    return new TicketBook(ledger, await readShelf('tickets'), (await readValue('lastTicket')) ?? 0);
  }

  get isFull(): boolean {
    return this.open.size >= MAX_OPEN_TICKETS;
  }

  all(): Ticket[] {
    return [...this.open.values()];
  }

  get(id: string): Ticket | undefined {
    return this.open.get(id);
  }

  hasApproved(shape: string): boolean {
    for (const { action, state } of this.open.values())
      if (state === 'approved' && action.shape === shape) return true;
    return false;
  }

  /** An approved one first, if there are several. */
  withDigest(digest: string): Ticket | undefined {
    const same = this.all().filter((ticket) => ticket.digest === digest);
    return same.find(({ state }) => state === 'approved') ?? same[0];
  }

  /** Numbers a ticket. It is open once it has been `put`. */
  issue(fields: Omit<Ticket, 'id' | 'number' | 'repeatOf'>): Ticket {
    const number = ++this.lastNumber;
    const sent = this.lastSent.get(fields.digest);
    const repeatOf = sent && fields.createdAt - sent.at < REPEAT_MS ? sent : null;
    return { ...fields, id: `T-${number}`, number, repeatOf };
  }

  put(ticket: Ticket, along: Change = {}): Promise<void> {
    this.open.set(ticket.id, ticket);
    this.onChange();
    return this.ledger.commit({
      ...along,
      tickets: { [ticket.id]: ticket },
      values: { lastTicket: this.lastNumber },
    });
  }

  /** For a change that nothing waits on. */
  update(ticket: Ticket): void {
    this.put(ticket).catch(() => undefined);
  }

  /** Closes the ticket, and returns the change that the caller must store with the closing receipt. */
  take({ id, uploads }: Ticket): Change {
    this.open.delete(id);
    this.onChange();
    return { tickets: { [id]: null }, uploads: Object.fromEntries(uploads.map((name) => [name, null])) };
  }

  /** So that a card can warn when an agent redoes what has gone through. */
  markSent({ id, digest }: Ticket): void {
    const now = Date.now();
    for (const [key, { at }] of this.lastSent) if (now - at > REPEAT_MS) this.lastSent.delete(key);
    this.lastSent.set(digest, { ticket: id, at: now });
  }
}
