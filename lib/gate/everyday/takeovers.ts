import { browser } from 'wxt/browser';
import { ignore } from '@/lib/tap/cdp';
import type { Guard } from './guard';

/** No event tells of another debugger. A look costs under a millisecond, and keeps the worker alive. */
const LOOK_MS = 50;
/** How often a tab that refuses the debugger is tried again. */
const RETRY_MS = 2000;

async function look(guard: Guard): Promise<void> {
  const { exempt } = guard.choices;
  const freed = [...exempt];
  const known = new Set(guard.tabs.keys());
  const targets = await browser.debugger.getTargets();
  const taken = targets.flatMap(({ tabId, attached, url }) =>
    attached && tabId !== undefined && !url.startsWith('chrome-extension:') ? tabId : [],
  );
  // A freed tab is left alone until the debugger that was in it has gone.
  guard.choices.exempt = exempt.filter((tabId) => taken.includes(tabId) || !freed.includes(tabId));
  for (const tabId of taken) {
    if (!known.has(tabId) && !exempt.includes(tabId)) void guard.enter(tabId, { kind: 'takeovers' });
  }
}

/** Guards each tab that another debugger attaches to, as soon as that shows. Returns a function that stops. */
export function watchTakeovers(guard: Guard): () => void {
  const timers = [
    setInterval(() => guard.has({ kind: 'takeovers' }) && void look(guard).catch(ignore), LOOK_MS),
    setInterval(() => guard.tabs.forEach((tab) => tab.state === 'refused' && void tab.arm()), RETRY_MS),
  ];
  return () => timers.forEach(clearInterval);
}
