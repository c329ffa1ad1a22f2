import type { Browser } from 'wxt/browser';
import { siteOf } from '@/lib/action/site';
import type { Blocked } from '@/lib/messages/guard';
import { addressOf } from '@/lib/tap/downloads';
import type { Guard } from './guard';
import { NO_TAB } from './rules';

const MAX_LISTED = 8;

type Failure = Pick<
  Browser.webRequest.OnErrorOccurredDetails,
  'tabId' | 'type' | 'method' | 'url' | 'initiator'
>;

/** The browser does not say whose rule stopped a request. This is whether one of the backstop's would have. */
function causeOf(
  { tabId, type, method, url, initiator = '' }: Failure,
  guard: Guard,
): Blocked['cause'] | null {
  const tab = guard.tabs.get(tabId);
  if (tab?.state === 'armed' && type === 'websocket') return 'socket';
  if (tab?.state === 'armed' && tab.isEarly && type === 'other') return 'early';
  // Other rules stop a request before the tap sees it.
  if (type !== 'main_frame' && tab?.framed.includes(addressOf(url))) return 'pdf';
  // A stopped navigation is made again once its tab is armed.
  if (tab)
    return tab.state === 'armed' || (type === 'main_frame' && tab.state !== 'cancelled') ? null : 'unarmed';
  if (tabId !== NO_TAB) return null;
  if (guard.has({ kind: 'everything' }) || guard.has({ kind: 'site', site: siteOf(initiator) }))
    return 'worker';
  const from = `.${URL.parse(initiator)?.hostname}`;
  const hosts = [...guard.tabs.values()].flatMap((each) => [...each.hosts]);
  const acts = method !== 'GET' || type === 'websocket';
  return acts && hosts.some((host) => from.endsWith(`.${host}`)) ? 'worker' : null;
}

/** The list with one more blocked request on top, or the same list if Ambit did not block it. */
export function withBlocked(list: Blocked[], failure: Failure, guard: Guard): Blocked[] {
  const cause = causeOf(failure, guard);
  if (!cause) return list;
  const method = failure.type === 'websocket' ? 'WebSocket' : failure.method;
  const entry = { method, site: siteOf(failure.url.replace(/^ws/, 'http')), cause };
  const earlier = list.find(
    ({ method, site, cause }) => method === entry.method && site === entry.site && cause === entry.cause,
  );
  const latest = { ...entry, at: Date.now(), count: (earlier?.count ?? 0) + 1 };
  return [latest, ...list.filter((each) => each !== earlier)].slice(0, MAX_LISTED);
}
