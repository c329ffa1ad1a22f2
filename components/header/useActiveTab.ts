import { useEffect, useState } from 'react';
import { browser } from 'wxt/browser';

export interface ActiveTab {
  id: number;
  url: string;
  /** Negative for none. */
  groupId: number;
}

/** The tab that shows beside this panel. */
export function useActiveTab(): ActiveTab | null {
  const [tab, setTab] = useState<ActiveTab | null>(null);
  useEffect(() => {
    const refresh = (): void =>
      void browser.tabs.query({ active: true, currentWindow: true }).then(([active]) => {
        setTab(
          active?.id === undefined ? null : { id: active.id, url: active.url ?? '', groupId: active.groupId },
        );
      });
    const events = [browser.tabs.onActivated, browser.tabs.onUpdated];
    for (const event of events) event.addListener(refresh);
    refresh();
    return () => events.forEach((event) => event.removeListener(refresh));
  }, []);
  return tab;
}
