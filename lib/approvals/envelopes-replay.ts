import type { Action } from '@/lib/action/action';
import { readShelf } from '@/lib/ledger/database';
import type { Ledger } from '@/lib/ledger/ledger';
import type { ChangePreview, RecentAction } from '@/lib/messages/envelopes';
import { NO_AUTHORITY } from '@/lib/policy/authority';
import { carriesData } from '@/lib/policy/carries-data';
import { decide } from '@/lib/policy/decide';
import type { Envelope } from '@/lib/policy/envelope';
import { indexEnvelopes } from '@/lib/policy/envelope-set';
import { History, type HistoryEvent, sentEvent } from '@/lib/policy/history';
import type { Decision } from '@/lib/policy/verdict';

export const RECENT_KEPT = 200;
/** Stored in batches, so that no request waits for the disk on their account. */
const STORE_MS = 1000;

/** A short word or number. Any other part of a path could be a token or a piece of text. */
const PLAIN_SEGMENT = /^([a-z_.-]{0,20}|v?\d{1,5})$/;

function bare(address: string): string {
  if (!/^(http|ws)s?:/.test(address) || !URL.canParse(address)) return 'about:blank';
  const { origin, pathname, search } = new URL(address);
  const path = pathname.split('/', 12).map((part) => (PLAIN_SEGMENT.test(part) ? part : '~'));
  // That there was a query still matters to composition.
  return origin + path.join('/') + (search && '?~');
}

/** What a verdict needs of an action, without its words, query or secrets. */
function withoutContent(action: Action): Action {
  const secrets = action.facts.secrets.map(({ type }) => ({ type, masked: '' }));
  return {
    ...action,
    facts: {
      ...action.facts,
      target: null,
      names: undefined,
      subject: null,
      text: null,
      concerns: undefined,
      secrets,
    },
    evidence: [],
    url: bare(action.url),
    page: action.page && { ...action.page, url: bare(action.page.url) },
    resource: '',
    shape: '',
  };
}

/** Judges the actions in order from a fresh start. One that asks counts as sent if it really was. */
function replay(recent: RecentAction[], envelopes: Envelope[], events: HistoryEvent[]): Decision[] {
  const set = indexEnvelopes(envelopes);
  const history = new History();
  const sent = new Set(events.map(({ id }) => id));
  const between = events.filter(({ type }) => type === 'answer' || type === 'run_ended');
  let next = 0;
  return recent.map(({ id, at, action }) => {
    while (next < between.length && between[next]!.at < at) history.add(between[next++]!);
    const verdict = decide(action, set, NO_AUTHORITY, history, at);
    const goes = verdict.decision === 'allow' || (verdict.decision !== 'deny' && sent.has(`sent:${id}`));
    const event = goes && sentEvent(id, action, verdict, history, at);
    if (event) history.add(event);
    return verdict.decision;
  });
}

/** The latest actions, kept to show what a change to the envelopes would have done to them. */
export class RecentActions {
  /** The kinds of read that this run has had, so that a page's many reads do not push out the effects. */
  private reads = { run: null as string | null, seen: new Set<string>() };

  private unstored: Record<string, RecentAction> = {};
  private timer: ReturnType<typeof setTimeout> | undefined;

  private constructor(
    private readonly ledger: Ledger,
    private last: number,
  ) {}

  static async load(ledger: Ledger): Promise<RecentActions> {
    const numbers = (await readShelf('recentActions')).map(({ number }) => number);
    return new RecentActions(ledger, Math.max(0, ...numbers));
  }

  add(id: string, action: Action): void {
    const number = ++this.last;
    const record = { version: 1, number, id, at: Date.now(), action: withoutContent(action) } as const;
    this.unstored[number % RECENT_KEPT] = record;
    this.timer ??= setTimeout(() => void this.store(), STORE_MS);
  }

  /** Keeps a run's first page load of each site, and its first that could carry data there. */
  addRead(id: string, action: Action): void {
    if (action.channel !== 'navigation') return;
    if (this.reads.run !== this.ledger.run) this.reads = { run: this.ledger.run, seen: new Set() };
    const key = `${action.site} ${carriesData(action)}`;
    if (this.reads.seen.has(key)) return;
    this.reads.seen.add(key);
    this.add(id, action);
  }

  async compare(before: Envelope[], after: Envelope[]): Promise<Pick<ChangePreview, 'replayed' | 'changed'>> {
    await this.store();
    const recent = (await readShelf('recentActions')).sort((a, b) => a.number - b.number);
    const events = await this.ledger.history(Date.now());
    const [was, is] = [replay(recent, before, events), replay(recent, after, events)];
    const changed = recent
      .map(({ at, action: { site, summary } }, index) => ({
        at,
        site,
        summary,
        before: was[index]!,
        after: is[index]!,
      }))
      .filter((each) => each.before !== each.after);
    return { replayed: recent.length, changed: changed.reverse() };
  }

  /** A failure shows as the ledger's fault. */
  private async store(): Promise<void> {
    const recentActions = this.unstored;
    clearTimeout(this.timer);
    [this.unstored, this.timer] = [{}, undefined];
    await this.ledger.commit({ recentActions }).catch(() => undefined);
  }
}
