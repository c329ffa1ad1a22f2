import { rm } from 'node:fs/promises';
import type { Pipe } from '@/lib/cli/browser/pipe';
import { EXTENSION_ORIGIN } from '@/lib/messages/extension-id';
import { ignore } from '@/lib/tap/cdp';

/** With no gate no request leaves, but a page could still save a file that it has made. */
export function refuseUnjudgedDownloads(pipe: Pipe, isArmed: () => boolean): void {
  const refused = new Set<string>();
  pipe.on('Browser.downloadWillBegin', ({ guid, url }, session) => {
    if (session !== undefined || isArmed() || url.startsWith(`blob:${EXTENSION_ORIGIN}/`)) return;
    refused.add(guid);
    pipe.send('Browser.cancelDownload', { guid }).catch(ignore);
  });
  pipe.on('Browser.downloadProgress', ({ guid, state, filePath }, session) => {
    if (session !== undefined || state === 'inProgress' || !refused.delete(guid)) return;
    // A small file can be whole before the browser hears of the refusal.
    if (state === 'completed' && filePath) rm(filePath, { force: true }).catch(ignore);
  });
}
