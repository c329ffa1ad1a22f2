import { type Browser, browser } from 'wxt/browser';
import type { Outcome } from '@/lib/gate/call';
import { ignore } from '@/lib/tap/cdp';

const UNCLEARED = 'uncleared download ';
/** Ids are used again once the browser's list is emptied, so a note also has the start time. */
type Item = Pick<Browser.downloads.DownloadItem, 'id' | 'startTime'>;

/** Notes that the download has no verdict yet, for the next worker to see if this one ends first. */
export const suspect = ({ id, startTime }: Item): Promise<void> =>
  browser.storage.local.set({ [`${UNCLEARED}${id}`]: startTime });

export const clear = ({ id }: Item): Promise<void> => browser.storage.local.remove(`${UNCLEARED}${id}`);

/** Leaves nothing of it on disk, however far it has got, and no entry from which to try again. */
export async function discard(item: Item): Promise<void> {
  const { id } = item;
  await browser.downloads.cancel(id).catch(ignore);
  // Only a download that had finished has a file left.
  await browser.downloads.removeFile(id).catch(ignore);
  await browser.downloads.erase({ id });
  await clear(item);
}

/** Discards what an earlier worker had not cleared. */
export async function sweep(): Promise<void> {
  for (const [key, startTime] of Object.entries(await browser.storage.local.get())) {
    if (!key.startsWith(UNCLEARED)) continue;
    const [item] = await browser.downloads.search({ id: Number(key.slice(UNCLEARED.length)) });
    await (item && item.startTime === startTime ? discard(item) : browser.storage.local.remove(key));
  }
}

/** Resolves once the download has ended, either way. */
export function outcomeOf({ id }: Item): Promise<Outcome> {
  return new Promise((resolve, reject) => {
    const look = async (): Promise<void> => {
      const [item] = await browser.downloads.search({ id });
      if (item?.state === 'in_progress') return;
      browser.downloads.onChanged.removeListener(changed);
      resolve(
        item?.state === 'complete'
          ? { outcome: 'sent', reason: `The file was saved: ${item.bytesReceived} bytes.` }
          : { outcome: 'abandoned', reason: 'The download was cancelled, or it failed.' },
      );
    };
    const changed = (change: Browser.downloads.DownloadDelta): void => {
      if (change.id === id && change.state) look().catch(reject);
    };
    browser.downloads.onChanged.addListener(changed);
    look().catch(reject);
  });
}
