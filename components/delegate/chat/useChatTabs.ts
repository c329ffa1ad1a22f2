import { useEffect, useState } from 'react';
import { browser } from 'wxt/browser';
import { messageOf } from '@/components/state/failure';
import { request } from '@/components/state/request';
import type { ChatTab } from '@/lib/messages/chat';

/** A page can become recognisable after it has loaded, with no event to say so. */
const REFRESH_MS = 2000;

interface Listing {
  /** `undefined` until they are read. */
  tabs?: ChatTab[];
  /** Why the latest try failed. The tabs are then the last that were read. */
  failure?: string;
}

/** The open web pages. */
export function useChatTabs(): Listing {
  const [listing, setListing] = useState<Listing>({});
  useEffect(() => {
    let [asked, shown] = [0, 0];
    const refresh = (): void => {
      const mine = ++asked;
      const show = (latest: Listing): void => {
        if (mine < shown) return;
        shown = mine;
        setListing(({ tabs }) => ({ tabs, ...latest }));
      };
      request('chatTabs', {}).then(
        (tabs) => show({ tabs }),
        (error: unknown) => show({ failure: messageOf(error) }),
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
  return listing;
}
