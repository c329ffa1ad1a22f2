import { browser } from 'wxt/browser';
import { readValue } from '@/lib/ledger/database';
import type { Parts } from './parts';

const ALIVE = 'alive';

/** Settles what an earlier worker left open. Its tickets go on only if nothing but the worker has restarted. */
export async function recover(
  { flights, book, desk, driving, run, ledger }: Parts,
  launch: string,
): Promise<void> {
  await flights.recover();
  const sameBrowser = (await readValue('launch')) === launch;
  // Session storage outlives a worker, and not a reload of the extension.
  const sameExtension = (await browser.storage.session.get(ALIVE))[ALIVE] === launch;
  if (sameBrowser && sameExtension) return desk.resume();

  const reason = sameBrowser ? 'The extension was reloaded.' : 'The browser closed.';
  for (const ticket of book.all()) desk.abandon(ticket, reason);
  driving.end(() => true);
  // A failing disk must not keep the gate from arming: it shows in the panel, and refuses effects.
  if (!sameBrowser) await run.end('The browser closed').catch(() => undefined);
  await ledger.insist({ values: { launch } }).catch(() => undefined);
  await browser.storage.session.set({ [ALIVE]: launch });
}
