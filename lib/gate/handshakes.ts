import { type Browser, browser } from 'wxt/browser';

type Rule = Browser.declarativeNetRequest.Rule;

/** The extension's tap has the ids and priorities below this. */
const BLOCK = 1000;
/** The browser looks at the rules as a socket is made, so an opening needs to last only until the page has heard. */
const OPENING_MS = 10_000;

const resourceTypes = ['websocket'] as Rule['condition']['resourceTypes'];

/**
 * Blocks WebSocket handshakes below the page, but for an address that the gate has just let a page open. A script
 * that finds the browser's own constructor, in another world or a new window, then cannot connect with it.
 */
export class Handshakes {
  private readonly openings = new Map<string, { id: number; timer: ReturnType<typeof setTimeout> }>();
  private lastId = BLOCK;

  /** Clears away what an earlier worker left open. Outside a sealed browser, the backstop does the blocking. */
  async start({ sealed }: { sealed: boolean }): Promise<void> {
    const stale = (await browser.declarativeNetRequest.getSessionRules()).map(({ id }) => id);
    const block: Rule = {
      id: BLOCK,
      priority: BLOCK,
      action: { type: 'block' },
      condition: { resourceTypes },
    };
    await browser.declarativeNetRequest.updateSessionRules({
      removeRuleIds: [BLOCK, ...stale.filter((id) => id > this.lastId)],
      addRules: sealed ? [block] : [],
    });
  }

  allow(source: string, url: string): Promise<void> {
    this.forget(source);
    const id = ++this.lastId;
    this.openings.set(source, { id, timer: setTimeout(() => this.forget(source), OPENING_MS) });
    const condition = { resourceTypes, urlFilter: `|${new URL(url).href}|`, isUrlFilterCaseSensitive: true };
    return browser.declarativeNetRequest.updateSessionRules({
      removeRuleIds: [id],
      addRules: [{ id, priority: BLOCK + 1, action: { type: 'allow' }, condition }],
    });
  }

  forget(source: string): void {
    const opening = this.openings.get(source);
    if (!opening) return;
    clearTimeout(opening.timer);
    this.openings.delete(source);
    browser.declarativeNetRequest.updateSessionRules({ removeRuleIds: [opening.id] }).catch(() => undefined);
  }
}
