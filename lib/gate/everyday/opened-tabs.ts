import { browser } from 'wxt/browser';
import { ignore } from '@/lib/tap/cdp';

/** Tabs that a page has opened, until they show a page of their own. The backstop may stop their first request. */
export class OpenedTabs {
  /** Each with the address at which it was stopped, if it was. */
  private readonly tabs = new Map<number, string | null>();

  add(tabId: number): void {
    this.tabs.set(tabId, null);
  }

  /** A popup may show a blank page first, and get its address later. */
  shown(tabId: number, url: string): void {
    if (url !== 'about:blank') this.tabs.delete(tabId);
  }

  closed(tabId: number): void {
    this.tabs.delete(tabId);
  }

  /** Returns whether this is the first time. A second is some other blocker's doing. */
  stopped(tabId: number, url: string): boolean {
    const isFirst = this.tabs.get(tabId) === null;
    if (isFirst) this.tabs.set(tabId, url);
    return isFirst;
  }

  /** The browser closes a tab that was opened for a download, but not once it has shown an error page. */
  async downloaded(id: number): Promise<void> {
    if (this.tabs.size === 0) return;
    const [item] = await browser.downloads.search({ id });
    for (const [tabId, url] of this.tabs) if (url === item?.url) browser.tabs.remove(tabId).catch(ignore);
  }
}
