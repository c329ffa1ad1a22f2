import type { TapEvent } from '@/lib/messages/link';
import type { Agent } from '@/lib/messages/status';
import type { Hold, Ticket } from '@/lib/messages/ticket';
import type { Parts } from './parts';
import * as say from './wording';

type Event<T extends TapEvent['type']> = Extract<TapEvent, { type: T }>;

const sameAddress = (a: string, b: string): boolean => a.split('#')[0] === b.split('#')[0];

/** A tab's main frame takes every other frame with it. */
const isIn = (hold: Hold, { tab, frame }: { tab: string; frame: string }): boolean =>
  hold.tab === tab && (frame === tab || hold.frame === frame);

/** Keeps only `holds`. With none left the ticket is abandoned, if there is a reason to, or waits for a retry. */
function keep(
  { book, desk, holding }: Parts,
  ticket: Ticket,
  holds: Hold[],
  abandonFor: string | null,
): void {
  if (holds.length === 0 && abandonFor) return desk.abandon(ticket, abandonFor);
  if (holds.length === ticket.holds.length && holds.every((hold, index) => hold === ticket.holds[index]))
    return;
  // A page in the back/forward cache would otherwise wake with its request still parked.
  const gone = ticket.holds.filter(({ requestId }) => !holds.some((hold) => hold.requestId === requestId));
  for (const hold of gone) void holding.end(hold, say.abandoned(ticket, 'Its page has gone.'));
  book.update({ ...ticket, holds, needsRetry: holds.length === 0, tab: holds.at(-1)?.tab ?? ticket.tab });
}

export function navigated(parts: Parts, event: Event<'navigated'>): void {
  const { tab, frame, url, loader } = event;
  const takenOver = parts.driving.isStarting(tab);
  const reason = takenOver
    ? 'The owner took its tab over, and may do it by hand: check before you redo it.'
    : 'Its tab went to another page.';
  for (const ticket of parts.book.all()) {
    const arriving = ticket.holds.findLast(
      (hold) =>
        hold.way === 'page' && hold.loader === null && hold.frame === frame && sameAddress(hold.url, url),
    );
    const holds = ticket.holds.flatMap((hold) =>
      hold === arriving ? [{ ...hold, loader }] : isIn(hold, event) ? [] : [hold],
    );
    // A reload, or Back to the form, is the agent about to redo it: the redo joins this ticket.
    const stays = !takenOver && ticket.stayUrls.some((stay) => sameAddress(stay, url));
    const left = frame === tab && ticket.tab === tab && !stays;
    keep(parts, ticket, holds, left ? reason : null);
  }
  if (frame !== tab) return;
  parts.flights.pageLeft(tab);
  parts.notices.navigated(tab, url);
}

export function closed(parts: Parts, event: Event<'closed'>): void {
  const { tab, frame, reason = 'Its tab was closed.' } = event;
  for (const ticket of parts.book.all()) {
    const holds = ticket.holds.filter((hold) => !isIn(hold, event));
    keep(parts, ticket, holds, frame === tab && ticket.tab === tab ? reason : null);
  }
  if (frame !== tab) return;
  parts.flights.pageLeft(tab);
  parts.notices.closed(tab);
  parts.driving.end((pass) => pass.tab === tab);
}

/** Whoever brought a call has stopped waiting. With no `reason`, an approval serves its next attempt. */
export function callWithdrawn(parts: Parts, requestId: string, reason: string | null): void {
  for (const ticket of parts.book.all()) {
    const holds = ticket.holds.filter((hold) => hold.requestId !== requestId);
    if (holds.length < ticket.holds.length) keep(parts, ticket, holds, reason);
  }
}

/** An agent that has gone cannot learn the answer, and may redo the step when it comes back. */
export function agentsChanged({ book, desk }: Parts, connected: Agent[]): void {
  for (const ticket of book.all()) {
    const { agent } = ticket;
    if (agent && !connected.some(({ id }) => id === agent.id))
      desk.abandon(ticket, 'Its agent disconnected.');
  }
}

export function responded(parts: Parts, event: Event<'response'>): void {
  const { holding, flights, book, covers } = parts;
  const { requestId, status } = event;
  const reading = covers.read(requestId, status);
  if (reading) return void reading.then(() => responded(parts, event));
  if (holding.parked(requestId) || flights.landed(requestId, status)) return;
  if (book.all().some(({ holds }) => holds.some((hold) => hold.requestId === requestId))) return;
  // An earlier worker's: an answer that its page still waits for, or a parked request whose ticket has gone.
  if (status === null) holding.drop(requestId);
  else holding.pass(requestId);
}
