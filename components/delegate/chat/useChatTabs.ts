import { useEffect, useState } from 'react';
import { browser } from 'wxt/browser';
import { request } from '@/components/state/request';
import type { ChatTab } from '@/lib/messages/chat';

/** A page can become recognisable after it has loaded, with no event to say so. */
const REFRESH_MS = 2000;

/** The open web pages; `undefined` until they are read. */
export function useChatTabs(): ChatTab[] | undefined {
  const [tabs, setTabs] = useState<ChatTab[]>();
  useEffect(() => {
    let [asked, shown] = [0, 0];
    const refresh = (): void => {
      const mine = ++asked;
      request('chatTabs', {}).then(
        (found) => {
          if (mine < shown) return;
          shown = mine;
          setTabs(found);
        },
        () => undefined,
      );
    };
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    browser.tabs.onRemoved.addListener(refresh);
    return () => {
      clearInterval(timer);
      browser.tabs.onRemoved.removeListener(refresh);
    };
  }, []);
  return tabs;
}
