import type { Amount, RequestPreview } from '@/lib/action/action';
import { offerFor } from '@/lib/approvals/offers';
import type { Change } from '@/lib/ledger/ledger';
import type { Ticket } from '@/lib/messages/ticket';
import { answerEvent, refundEvent, sentEvent } from '@/lib/policy/history';
import { decisionEntry, type Ruling, subjectOf, unansweredEntry } from '@/lib/receipts/entries';
import { BY_CLICK, type Entry } from '@/lib/receipts/receipt';
import type { Attempt } from './attempt';
import { isCall } from './call';
import { holdOf } from './holding';
import type { Judged } from './judged';
import type { Parts } from './parts';
import * as say from './wording';

/** Attempts kept for one ticket: the first, and the latest few, since a page may have given the others up. */
const MAX_HOLDS = 4;
/** How long a revived request gets to come back. One made with `redirect: 'manual'` never does. */
const REVIVAL_MS = 2500;
/** In base64. A larger body is not kept for classifying again. */
const MAX_KEPT_BODY = 200_000;
const CONFLICT = 409;

const latest = (values: string[]): string[] => [...new Set(values)].slice(-3 * MAX_HOLDS);

/** A ticket's life, from the held request to its one sending or its refusal. */
export class Desk {
  /** Open tickets' requests, in memory only, for classifying again once their shape is confirmed. */
  readonly requests = new Map<string, Attempt>();
  private readonly timers = new Map<string, ReturnType<typeof setTimeout>>();
  /** Approvals on their way to the disk. */
  private readonly recording = new Map<string, Promise<void>>();

  constructor(private readonly parts: Omit<Parts, 'desk'>) {}

  /** Takes up the tickets of an earlier worker. */
  resume(): void {
    for (const ticket of this.parts.book.all()) {
      this.expireOnTime(ticket);
      if (ticket.state === 'approved') void this.release(ticket.id);
      else this.parts.notices.show(ticket.tab, ticket.id, say.waiting(ticket));
    }
  }

  open(request: Attempt, judged: Judged, preview: RequestPreview): void {
    const ticket = this.issue(judged, preview);
    if (isCall(request) || (request.body?.join('').length ?? 0) <= MAX_KEPT_BODY)
      this.requests.set(ticket.id, request);
    this.join(ticket, request, { receipts: [decisionEntry(ticket)] });
  }

  /** Opens a ticket before there is a request. An approval serves the one that follows. */
  raise(judged: Judged, preview: RequestPreview, place: Pick<Ticket, 'tab' | 'stayUrls'>): Promise<void> {
    const ticket = { ...this.issue(judged, preview), ...place };
    this.parts.notices.show(ticket.tab, ticket.id, say.waiting(ticket));
    return this.parts.book.put(ticket, { receipts: [decisionEntry(ticket)] });
  }

  /** Closes an approved ticket whose effect may have left by a way that no tap sees. Its budgets stay spent. */
  loseSight(ticket: Ticket, reason: string): void {
    const { ledger, notices } = this.parts;
    notices.show(ticket.tab, ticket.id, say.sent(ticket));
    const receipts = [unansweredEntry(subjectOf(ticket), 'unknown', reason)];
    ledger.note({ ...this.end(ticket, say.duplicate(ticket.id)), receipts });
  }

  private issue(judged: Judged, preview: RequestPreview): Ticket {
    const { book, standing } = this.parts;
    const createdAt = Date.now();
    const ticket = book.issue({
      ...judged,
      version: 1,
      state: 'waiting',
      createdAt,
      expiresAt: createdAt + standing.settings.ticketSeconds * 1000,
      offer: offerFor(standing, judged),
      request: preview,
      attempts: 0,
      holds: [],
      uploads: [],
      needsRetry: false,
      tab: null,
      stayUrls: [],
      note: null,
    });
    this.expireOnTime(ticket);
    return ticket;
  }

  /** Holds one more attempt at a waiting ticket's request. */
  join(ticket: Ticket, request: Attempt, along: Change = {}): void {
    const { book, holding, notices } = this.parts;
    const hold = holdOf(request);
    const { upload, headers } = isCall(request) ? { upload: undefined, headers: undefined } : request;
    // A call that an earlier worker held is brought again.
    const others = ticket.holds.filter(({ requestId }) => requestId !== hold.requestId);
    const holds = upload === 'lost' ? others : [...others, hold];
    const uploads = typeof upload === 'object' ? upload : {};
    if (holds.length > MAX_HOLDS) {
      for (const spare of holds.splice(1, 1)) void holding.end(spare, say.duplicate(ticket.id), CONFLICT);
    }
    const places = [request.pageUrl, headers?.referer, hold.way === 'page' ? hold.url : null];
    const joined: Ticket = {
      ...ticket,
      holds,
      uploads: [...new Set([...ticket.uploads, ...Object.keys(uploads)])],
      attempts: ticket.attempts + 1,
      needsRetry: holds.length === 0,
      tab: request.tab ?? ticket.tab,
      stayUrls: latest([...ticket.stayUrls, ...places.filter((url) => typeof url === 'string')]),
    };
    holding.hold(request, say.waiting(joined));
    notices.show(request.tab, ticket.id, say.waiting(joined));
    book.put(joined, { ...along, uploads }).catch((error: unknown) => this.fail(ticket.id, error));
  }

  /** Records a yes and reserves its budgets. The request leaves when it comes back, in `spend`. */
  async allow(waiting: Ticket, ruling: Ruling, stated?: Amount): Promise<void> {
    const { book, standing } = this.parts;
    const { id, actionId, action, verdict } = waiting;
    const now = Date.now();
    const history = [
      standing.remember(sentEvent(actionId, action, verdict, standing.history, now, stated)),
      ruling.approvers ? standing.remember(answerEvent(actionId, action, true, now)) : null,
    ];
    const ticket: Ticket = { ...waiting, state: 'approved', note: ruling.note ?? null };
    const stored = book.put(ticket, {
      receipts: [decisionEntry(ticket, { ...ruling, decision: 'allow' })],
      history,
    });
    this.recording.set(id, stored);
    try {
      await stored;
    } catch (error) {
      this.fail(id, error);
      throw error;
    } finally {
      this.recording.delete(id);
    }
    void this.release(id);
  }

  /** Sends the request under its approved ticket, which closes before anything is awaited. */
  async spend(ticket: Ticket, request: Attempt): Promise<void> {
    const { book, flights, notices } = this.parts;
    const closing = this.end(ticket, say.duplicate(ticket.id), CONFLICT);
    let left;
    try {
      await this.recording.get(ticket.id);
      left = await flights.send(request, ticket, closing);
    } catch (error) {
      this.giveUp(ticket, error);
      throw error;
    }
    if (left) book.markSent(ticket);
    const notice = left ? say.sent(ticket) : say.abandoned(ticket, 'It was stopped as it was leaving.');
    for (const tab of new Set([request.tab, ...this.tabsOf(ticket)])) notices.show(tab, ticket.id, notice);
  }

  deny(ticket: Ticket, note: string | null): Promise<void> {
    const { denials, standing } = this.parts;
    const ruling: Ruling = {
      decision: 'deny',
      cause: 'person',
      reasons: ['The owner denied it.'],
      approvers: BY_CLICK,
      note,
    };
    return this.close(ticket, say.denied(ticket, note), decisionEntry(ticket, ruling), {
      denials: denials.add(ticket, note),
      history: [standing.remember(answerEvent(ticket.actionId, ticket.action, false, Date.now()))],
    });
  }

  /** For a ticket whose verdict has become `deny`. */
  refuse(ticket: Ticket): void {
    const notice = say.refused(ticket.action.summary, ticket.verdict.reasons);
    this.close(ticket, notice, decisionEntry(ticket)).catch(() => undefined);
  }

  abandon(ticket: Ticket, reason: string): void {
    const outcome = unansweredEntry(subjectOf(ticket), 'abandoned', reason);
    this.close(ticket, say.abandoned(ticket, reason), outcome).catch(() => undefined);
  }

  expire(ticket: Ticket): void {
    if (ticket.state === 'approved')
      return this.abandon(ticket, 'The approval expired before the page tried again.');
    const ruling: Ruling = { decision: 'deny', cause: 'expiry', reasons: ['Nobody answered in time.'] };
    this.close(ticket, say.expired(ticket), decisionEntry(ticket, ruling)).catch(() => undefined);
  }

  /** Revives the held attempts one by one, oldest first, until one comes back and spends the ticket. */
  private async release(id: string): Promise<void> {
    const { book, holding, notices } = this.parts;
    for (let ticket = book.get(id); ticket; ticket = book.get(id)) {
      const [hold, ...rest] = ticket.holds;
      if (!hold) {
        book.update({ ...ticket, needsRetry: true });
        return notices.show(ticket.tab, id, say.retryWanted(ticket));
      }
      book.update({ ...ticket, holds: rest });
      await holding.revive(hold).then(
        () => new Promise((resolve) => setTimeout(resolve, REVIVAL_MS)),
        () => undefined,
      );
    }
  }

  private expireOnTime({ id, expiresAt }: Ticket): void {
    const expire = (): void => {
      const ticket = this.parts.book.get(id);
      if (ticket) this.expire(ticket);
    };
    this.timers.set(id, setTimeout(expire, expiresAt - Date.now()));
  }

  private fail(id: string, error: unknown): void {
    const ticket = this.parts.book.get(id);
    if (ticket) this.giveUp(ticket, error);
  }

  private giveUp(ticket: Ticket, error: unknown): void {
    const outcome = unansweredEntry(subjectOf(ticket), 'abandoned', 'Its record could not be written.');
    this.close(ticket, say.failed(error), outcome).catch(() => undefined);
  }

  /** Closes the ticket unsent. */
  private close(ticket: Ticket, notice: say.Notice, receipt: Entry, along: Change = {}): Promise<void> {
    const { ledger, notices, standing } = this.parts;
    const refund =
      ticket.state === 'approved' ? standing.remember(refundEvent(ticket.actionId, Date.now())) : null;
    for (const tab of this.tabsOf(ticket)) notices.show(tab, ticket.id, notice);
    const history = [...(along.history ?? []), refund];
    return ledger.insist({ ...along, ...this.end(ticket, notice), receipts: [receipt], history });
  }

  private end(ticket: Ticket, notice: say.Notice, status?: number): Change {
    clearTimeout(this.timers.get(ticket.id));
    this.timers.delete(ticket.id);
    this.requests.delete(ticket.id);
    for (const hold of ticket.holds) void this.parts.holding.end(hold, notice, status);
    return this.parts.book.take(ticket);
  }

  private tabsOf(ticket: Ticket): Set<string | null> {
    return new Set([ticket.tab, ...ticket.holds.map(({ tab }) => tab)]);
  }
}
