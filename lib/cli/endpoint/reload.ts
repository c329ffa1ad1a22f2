import { on } from 'node:events';
import { ignore } from '@/lib/cli/browser/deadline';
import type { Pipe } from '@/lib/cli/browser/pipe';
import type { Targets } from './targets';

const COMMIT_MS = 20_000;

/** Answers the tab's dialogs, which would stall every command to it, until the returned function is called. */
export function clearDialogs(pipe: Pipe, session: string): () => void {
  const answer = (accept: boolean): void =>
    void pipe.send('Page.handleJavaScriptDialog', { accept }, session).catch(ignore);
  answer(false);
  return pipe.on('Page.javascriptDialogOpening', ({ type }, from) => {
    if (from === session) answer(type === 'beforeunload');
  });
}

/**
 * Gives the tab a fresh document. Going by way of a blank page makes that a GET, where a reload would repeat a
 * POST and a link to a fragment would keep the document. A `data:` or blob page is the agent's own, and stays away.
 */
export async function loadAfresh(pipe: Pipe, targets: Targets, tab: string, session: string): Promise<void> {
  const address = targets.info(tab)?.url ?? '';
  for (const url of ['about:blank', ...(/^https?:/.test(address) ? [address] : [])]) {
    const commits = on(targets, 'committed', { signal: AbortSignal.timeout(COMMIT_MS) });
    try {
      const { errorText } = await pipe.send('Page.navigate', { url }, session);
      // A download or an empty answer leaves the blank page in place.
      if (errorText === 'net::ERR_ABORTED' && url === address) return;
      for await (const [committed] of commits) if (committed === tab) break;
    } finally {
      await commits.return?.();
    }
  }
}
