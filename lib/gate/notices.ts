import type { Tap } from './tap';
import { NOTICE_ID } from './waiting-page';
import { type Notice, textOf } from './wording';

/** How long an answer keeps the title, and follows the tab to its next page. */
const FRESH_MS = 10_000;
/** How long it stays in the banner. An agent may think for minutes between two looks. */
const KEEP_MS = { sent: 60_000, refused: 300_000, waiting: Infinity };
const MAX_LINES = 4;

/** Runs in the page, so it uses nothing from outside itself. */
function paint(id: string, lines: string[], urgent: string | null, latest: string | null): void {
  const draw = (): void => {
    let box = document.getElementById(id);
    const isWaitingPage = box?.dataset.page !== undefined;
    if (lines.length === 0 && (isWaitingPage || !box)) return;
    if (!box) {
      box = document.body.appendChild(document.createElement('div'));
      box.id = id;
      box.setAttribute('role', 'alert');
      // It takes no clicks, so it is never in an agent's way.
      box.style.cssText =
        'all:initial;position:fixed;z-index:2147483647;left:12px;bottom:12px;max-width:min(560px,100vw - 56px);' +
        'display:grid;gap:8px;padding:10px 14px;border-radius:10px;background:#1b1f26;color:#f3f5f8;' +
        'font:13px/1.45 system-ui,sans-serif;box-shadow:0 4px 18px #0005;overflow-wrap:anywhere;pointer-events:none';
    }
    const row = (text: string): HTMLElement =>
      Object.assign(document.createElement(isWaitingPage ? 'p' : 'div'), { textContent: text });
    box.replaceChildren(...lines.map(row));
    const { dataset } = box;
    if (document.title !== dataset.shown) dataset.own = document.title;
    document.title = urgent ?? (isWaitingPage ? latest : dataset.own) ?? '';
    dataset.shown = document.title;
    if (lines.length === 0) box.remove();
  };
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', draw);
  else draw();
}

interface Posted extends Notice {
  at: number;
  /** Of the page that the tab showed then. */
  origin: string | undefined;
}

/**
 * Tells the agent through the page's title and an alert banner, which is all that its tools show it. A click
 * whose request is parked looks like a success otherwise.
 */
export class Notices {
  private readonly tabs = new Map<string, Map<string, Posted>>();
  private readonly origins = new Map<string, string>();
  private readonly timers = new Map<string, ReturnType<typeof setTimeout>>();

  constructor(private readonly tap: Tap) {}

  /** Replaces the tab's notice of the same key. `next` is the address of a waiting page that is about to show it. */
  show(tab: string | null, key: string, notice: Notice, next?: string): void {
    if (tab === null) return;
    const posted = this.tabs.get(tab) ?? new Map<string, Posted>();
    posted.delete(key);
    const origin = next === undefined ? this.origins.get(tab) : new URL(next).origin;
    this.tabs.set(tab, posted.set(key, { ...notice, at: Date.now(), origin }));
    this.drawIn(tab, 0);
  }

  navigated(tab: string, url: string): void {
    this.origins.set(tab, URL.parse(url)?.origin ?? url);
    if (!this.tabs.has(tab)) return;
    this.dropOlder(tab, ({ state }) => (state === 'waiting' ? Infinity : FRESH_MS));
    this.drawIn(tab, 0);
  }

  closed(tab: string): void {
    this.origins.delete(tab);
    this.clear(tab);
  }

  private clear(tab: string): void {
    clearTimeout(this.timers.get(tab));
    this.timers.delete(tab);
    this.tabs.delete(tab);
  }

  private dropOlder(tab: string, limit: (notice: Posted) => number): void {
    const posted = this.tabs.get(tab);
    for (const [key, notice] of posted ?? [])
      if (Date.now() - notice.at >= limit(notice)) posted?.delete(key);
  }

  private drawIn(tab: string, delay: number): void {
    clearTimeout(this.timers.get(tab));
    this.timers.set(
      tab,
      setTimeout(() => this.draw(tab), delay),
    );
  }

  private draw(tab: string): void {
    this.dropOlder(tab, ({ state }) => KEEP_MS[state]);
    const now = Date.now();
    const newest = [...(this.tabs.get(tab)?.values() ?? [])].reverse();
    // Another site learns that there was an answer, and not what was asked or what the owner wrote.
    const isForeign = ({ state, origin }: Posted): boolean =>
      state !== 'waiting' && origin !== this.origins.get(tab);
    const lines = newest
      .slice(0, MAX_LINES)
      .map((notice) => (isForeign(notice) ? notice.title : textOf(notice)));
    const hidden = newest.slice(MAX_LINES).filter(({ state }) => state === 'waiting').length;
    if (hidden > 0) lines.push(`${hidden} earlier requests are NOT sent and wait for the owner.`);
    const title = newest.find(
      ({ state, at }) => state === 'waiting' || (state === 'refused' && now - at < FRESH_MS),
    );
    const args = [NOTICE_ID, lines, title?.title ?? null, newest[0]?.title ?? null].map((value) =>
      JSON.stringify(value),
    );
    const expression = `(${paint.toString()})(${args.join()})`;
    this.tap.post({ type: 'page', tab, method: 'Runtime.evaluate', params: { expression, silent: true } });

    const changes = newest.flatMap(({ state, at }) =>
      state === 'waiting' ? [] : [at + FRESH_MS, at + KEEP_MS[state]],
    );
    const next = Math.min(...changes.filter((at) => at > now));
    if (newest.length === 0) this.clear(tab);
    else if (next < Infinity) this.drawIn(tab, next - now);
  }
}
