import { browser } from 'wxt/browser';
import type { GuardStatus } from '@/lib/messages/guard';
import type { Ticket } from '@/lib/messages/ticket';
import type { Plea } from './agent-tools/pleas';

const NOTIFICATION = 'waiting';
const GUARD_NOTIFICATION = 'guard';

export async function isPanelOpen(): Promise<boolean> {
  return (await browser.runtime.getContexts({ contextTypes: ['SIDE_PANEL'] })).length > 0;
}

/** Calls the person with the badge and, unless they are looking at the panel, one notification. */
export class Attention {
  private announced = 0;
  private guardNews: string | null = null;
  private windowId: number | undefined;

  constructor() {
    void browser.action.setBadgeBackgroundColor({ color: '#b45309' });
    void browser.action.setBadgeTextColor({ color: '#ffffff' });
    browser.notifications.onClicked.addListener(() => {
      // The click counts as a gesture only until something is awaited, so the window is known beforehand.
      const windowId = this.windowId ?? browser.windows.WINDOW_ID_CURRENT;
      browser.sidePanel.open({ windowId }).catch(() => undefined);
      void browser.windows.update(windowId, { focused: true });
    });
  }

  /** Calls the person to the first-run screen, and to tabs that are blocked until they act. */
  async guarding({ welcomed, tabs }: GuardStatus): Promise<void> {
    const lost = tabs.some(({ state }) => state === 'cancelled' || state === 'refused');
    const title = lost ? 'Ambit has blocked a guarded tab' : welcomed ? null : 'Choose what Ambit guards';
    if (title === this.guardNews) return;
    this.guardNews = title;
    await browser.notifications.clear(GUARD_NOTIFICATION);
    if (title === null || (await isPanelOpen())) return;
    this.windowId = (await browser.windows.getLastFocused()).id;
    const message = 'Open the side panel to go on.';
    await browser.notifications.create(GUARD_NOTIFICATION, {
      type: 'basic',
      iconUrl: '/icon/128.png',
      title,
      message,
    });
  }

  async show(tickets: Ticket[], stopped: boolean, asked: Plea[] = []): Promise<void> {
    const waiting = [...tickets.filter(({ state }) => state === 'waiting'), ...asked].sort(
      (a, b) => a.createdAt - b.createdAt,
    );
    await browser.action.setBadgeText({
      text: stopped ? 'STOP' : waiting.length > 0 ? String(waiting.length) : '',
    });
    const newest = waiting.at(-1);
    if (!newest) return void (await browser.notifications.clear(NOTIFICATION));
    if (newest.createdAt <= this.announced) return;
    this.announced = newest.createdAt;
    const window = await browser.windows.getLastFocused();
    this.windowId = window.id;
    if (window.focused && (await isPanelOpen())) return;
    // It has no Approve button: only the card shows enough to decide on.
    await browser.notifications.create(NOTIFICATION, {
      type: 'basic',
      iconUrl: '/icon/128.png',
      title:
        waiting.length === 1
          ? 'A request is waiting for you'
          : `${waiting.length} requests are waiting for you`,
      message: newest.action.summary.replace(/\p{C}/gu, '\uFFFD'),
      contextMessage: newest.action.site,
      requireInteraction: true,
    });
  }
}
