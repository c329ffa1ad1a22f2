import { Answers } from './answers';
import { DAY } from './envelope';
import type { HistoryEvent, RaiseEvent, SentEvent } from './history-event';
import { RunHistory } from './run';
import { coversHost } from './sites';
import { Tally } from './tally';

export {
  answerEvent,
  HistoryEvent,
  raiseEvent,
  refundEvent,
  runEndedEvent,
  sentEvent,
} from './history-event';

/** The charges that a budget adds up: those on one meter whose destination or page is among `sites`. */
export interface Account {
  /** The same for accounts with the same meter and sites. */
  id: string;
  meter: string;
  sites: readonly string[];
  /** If set, only what was sent under this delegation. */
  delegation?: string;
}

/** What has been sent and answered, rebuilt by replaying events in order. Adding an event twice changes nothing. */
export class History {
  readonly answers = new Answers();
  run = new RunHistory();
  runEndedAt = -Infinity;

  private readonly seen = new Map<string, number>();
  private readonly charged = new Map<string, SentEvent>();
  private readonly raises = new Map<string, RaiseEvent>();
  private readonly tallies = new Map<string, { account: Account; tally: Tally }>();
  private sweptAt = -Infinity;

  constructor(events: Iterable<HistoryEvent> = []) {
    for (const event of events) this.add(event);
  }

  add(event: HistoryEvent): void {
    if (this.seen.has(event.id)) return;
    this.seen.set(event.id, event.keepUntil);
    if (event.at > this.sweptAt + DAY) this.sweep(event.at);
    switch (event.type) {
      case 'sent':
        this.run.add(event);
        if (Object.keys(event.costs).length > 0) this.charged.set(event.id, event);
        for (const { account, tally } of this.tallies.values()) post(event, account, tally);
        return;
      case 'refund':
        // The run keeps its marks: forgetting a step could only allow more.
        if (this.charged.delete(event.of)) this.tallies.clear();
        return;
      case 'answer':
        return this.answers.add(event);
      case 'raise':
        this.raises.set(event.budget, event);
        return;
      case 'run_ended':
        this.run = this.run.next();
        this.runEndedAt = Math.max(this.runEndedAt, event.at);
    }
  }

  /** Built from all charges at first use, and kept up to date from then on. */
  tally(account: Account): Tally {
    const known = this.tallies.get(account.id);
    if (known) return known.tally;
    const tally = new Tally();
    for (const event of this.charged.values()) post(event, account, tally);
    this.tallies.set(account.id, { account, tally });
    return tally;
  }

  raisedLimit(budgetId: string, now: number): string | null {
    const raise = this.raises.get(budgetId);
    return raise && now < raise.keepUntil ? raise.limit : null;
  }

  private sweep(now: number): void {
    // One event from a clock far ahead must not erase the rest, so the previous sweep's time is used.
    for (const [id, keepUntil] of this.seen) {
      if (keepUntil >= this.sweptAt) continue;
      this.seen.delete(id);
      this.charged.delete(id);
    }
    this.tallies.clear();
    this.sweptAt = now;
  }
}

function post(event: SentEvent, { meter, sites, delegation }: Account, tally: Tally): void {
  if (delegation !== undefined && !event.delegations?.includes(delegation)) return;
  const cost = event.costs[meter];
  if (cost === undefined || !(coversHost(sites, event.host) || coversHost(sites, event.pageHost))) return;
  tally.add({ at: event.at, summary: event.summary, cost });
}
