import { browser } from 'wxt/browser';
import { t } from '@/lib/language/messages';
import { adoptLanguage, onPreferenceChange } from '@/lib/language/preference';
import { summaryOf, worded } from '@/lib/language/worded';
import type { GuardStatus } from '@/lib/messages/guard';
import type { Ticket } from '@/lib/messages/ticket';
import type { Plea } from './agent-tools/pleas';

const NOTIFICATION = 'waiting';
const GUARD_NOTIFICATION = 'guard';

export async function isPanelOpen(): Promise<boolean> {
  return (await browser.runtime.getContexts({ contextTypes: ['SIDE_PANEL'] })).length > 0;
}

function titleOf(count: number): string {
  return t('{count, plural, one {A request is} other {# requests are}} waiting for you', { count });
}

/** Calls the person with the badge and, unless they are looking at the panel, one notification. */
export class Attention {
  private announced = 0;
  private guardNews: string | null = null;
  private windowId: number | undefined;
  private language = adoptLanguage();
  private badge = { count: 0, stopped: false };

  constructor() {
    onPreferenceChange(() => {
      this.language = adoptLanguage();
      void this.drawBadge();
    });
    void browser.action.setBadgeBackgroundColor({ color: '#b45309' });
    void browser.action.setBadgeTextColor({ color: '#ffffff' });
    browser.notifications.onClicked.addListener(() => {
      // The click counts as a gesture only until something is awaited, so the window is known beforehand.
      const windowId = this.windowId ?? browser.windows.WINDOW_ID_CURRENT;
      browser.sidePanel.open({ windowId }).catch(() => undefined);
      void browser.windows.update(windowId, { focused: true });
    });
  }

  private async drawBadge(): Promise<void> {
    await this.language;
    const { count, stopped } = this.badge;
    const [text, title] = stopped
      ? [t('STOP'), t('Every effect is refused while Stop is on.')]
      : count > 0
        ? [String(count), titleOf(count)]
        : ['', t('Open Ambit')];
    await Promise.all([browser.action.setBadgeText({ text }), browser.action.setTitle({ title })]);
  }

  /** Calls the person to the first-run screen, and to tabs that are blocked until they act. */
  async guarding({ welcomed, tabs }: GuardStatus): Promise<void> {
    const lost = tabs.some(({ state }) => state === 'cancelled' || state === 'refused');
    await this.language;
    const title = lost
      ? t('Ambit has blocked a guarded tab')
      : welcomed
        ? null
        : t('Choose what Ambit guards');
    if (title === this.guardNews) return;
    this.guardNews = title;
    await browser.notifications.clear(GUARD_NOTIFICATION);
    if (title === null || (await isPanelOpen())) return;
    this.windowId = (await browser.windows.getLastFocused()).id;
    const message = t('Open the side panel to go on.');
    await browser.notifications.create(GUARD_NOTIFICATION, {
      type: 'basic',
      iconUrl: '/icon/128.png',
      title,
      message,
    });
  }

  async show(tickets: Ticket[], stopped: boolean, asked: Plea[] = []): Promise<void> {
    const waiting: (Ticket | Plea)[] = [...tickets.filter(({ state }) => state === 'waiting'), ...asked].sort(
      (a, b) => a.createdAt - b.createdAt,
    );
    this.badge = { count: waiting.length, stopped };
    await this.drawBadge();
    const newest = waiting.at(-1);
    if (!newest) return void (await browser.notifications.clear(NOTIFICATION));
    if (newest.createdAt <= this.announced) return;
    this.announced = newest.createdAt;
    const window = await browser.windows.getLastFocused();
    this.windowId = window.id;
    if (window.focused && (await isPanelOpen())) return;
    const summary = 'verdict' in newest ? summaryOf(newest.action) : worded(newest.action.summary);
    // It has no Approve button: only the card shows enough to decide on.
    await browser.notifications.create(NOTIFICATION, {
      type: 'basic',
      iconUrl: '/icon/128.png',
      title: titleOf(waiting.length),
      message: summary.replace(/\p{C}/gu, '\uFFFD'),
      contextMessage: newest.action.site,
      requireInteraction: true,
    });
  }
}
