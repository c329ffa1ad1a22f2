import { type Browser, browser } from 'wxt/browser';
import type { RequestIntent, SeenFile } from '@/lib/action/intent';
import { previewOf } from '@/lib/action/preview';
import { siteOf } from '@/lib/action/site';
import type { Call } from '@/lib/gate/call';
import { EXTENSION_ORIGIN } from '@/lib/messages/extension-id';
import type { DownloadTrace } from '@/lib/messages/link';
import { ignore } from '@/lib/tap/cdp';
import { clear, discard, outcomeOf, suspect, sweep } from './saving';
import { Traces } from './traces';

type Item = Browser.downloads.DownloadItem;

/** The browser waits 15 s for a name, and then saves the file whatever becomes of Ambit. */
const VERDICT_MS = 10_000;
/** The launcher's word of a download's tab comes by another way than the download. The extension's comes first. */
const TRACE_MS = { sealed: 2000, everyday: 50 };

/** The gate, once it runs. */
export interface DownloadJudge {
  sealed: boolean;
  take(call: Call): void;
  /** The call has ended, and an approval serves its next attempt. */
  withdraw(requestId: string): void;
}

/**
 * Brings each download to the gate before its file gets a name. The browser cannot be made to wait for a person, so
 * one that needs approval is cancelled, and the approval serves the next attempt.
 */
export class Downloads {
  readonly traces = new Traces();
  private judge: DownloadJudge | undefined;
  private readonly early: (() => void)[] = [];
  private readonly seen = new Set<number>();
  private readonly swept = sweep().catch(ignore);
  private lastDeadline = 0;
  private resting: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    this.setHolding(true);
    // A debugging port can name a folder of its own. The browser then asks nobody, and the file is taken back.
    browser.downloads.onChanged.addListener(({ id, filename, state }) => {
      if (filename && !filename.previous && !this.seen.has(id))
        browser.downloads.search({ id }).then(([item]) => item && this.begin(item), ignore);
      else if (state) this.seen.delete(id);
    });
  }

  attach(judge: DownloadJudge): void {
    this.judge = judge;
    if (judge.sealed) this.setHolding(true);
    for (const resume of this.early.splice(0)) resume();
  }

  /** While anyone listens for names, the browser drops those that other extensions give their own downloads. */
  setHolding(wanted: boolean): void {
    const naming = browser.downloads.onDeterminingFilename;
    clearTimeout(this.resting);
    // Removing the listener lets go of a download that still waits for its verdict.
    if (!wanted)
      this.resting = setTimeout(
        () => naming.removeListener(this.hold),
        Math.max(0, this.lastDeadline - Date.now()),
      );
    else if (!naming.hasListener(this.hold)) naming.addListener(this.hold);
  }

  private readonly hold = (item: Item, suggest: () => void): true => {
    void this.begin(item, () => suggest());
    return true;
  };

  private async begin(item: Item, proceed?: () => void): Promise<void> {
    if (item.state === 'in_progress') this.seen.add(item.id);
    // Exports, backups and the like. No page can make an address with Ambit's origin.
    if (item.url.startsWith(`blob:${EXTENSION_ORIGIN}/`)) return proceed?.();
    const deadline = Date.now() + VERDICT_MS;
    const judge = this.judge ?? (await this.started());
    const trace = await this.traces.take(
      [item.url, item.finalUrl],
      TRACE_MS[judge?.sealed ? 'sealed' : 'everyday'],
    );
    // In the everyday browser only guarded tabs leave a trace.
    if (!trace && !judge?.sealed) return proceed?.();
    this.lastDeadline = deadline;
    await this.swept;
    suspect(item).catch(ignore);

    let ended = false;
    const end = (): void => {
      if (ended) return;
      ended = true;
      discard(item).catch(ignore);
    };
    const late = setTimeout(end, deadline - Date.now());
    const requestId = `download ${item.id} ${item.startTime}`;
    judge?.take({
      ...describe(item, trace, proceed !== undefined),
      requestId,
      refuse: end,
      held: () => {
        end();
        // Its ticket is not in the book yet.
        queueMicrotask(() => judge.withdraw(requestId));
      },
      release: async () => {
        clearTimeout(late);
        if (ended) return { outcome: 'abandoned', reason: 'Its verdict came too late, so it was cancelled.' };
        await clear(item);
        proceed?.();
        return outcomeOf(item);
      },
    });
  }

  /** A download can be what wakes the worker. */
  private started(): Promise<DownloadJudge | undefined> {
    return new Promise((resolve) => {
      this.early.push(() => resolve(this.judge));
      setTimeout(resolve, VERDICT_MS / 2);
    });
  }
}

function describe(
  { finalUrl, filename, mime, totalBytes, referrer }: Item,
  trace: DownloadTrace | undefined,
  unnamed: boolean,
): Omit<Call, 'requestId' | 'refuse' | 'release'> {
  const { tab = null, agent = null, drivenAs = null, agentActed = true } = trace ?? {};
  const pageUrl = [trace?.pageUrl, referrer].find((url) => url?.startsWith('http')) ?? null;
  // In a debugging port's folder, the name on disk may be a random one.
  const name = (unnamed ? null : trace?.name) ?? filename.replace(/^.*[/\\]/s, '');
  const file: SeenFile = { name, type: mime, bytes: totalBytes > 0 ? totalBytes : null };
  const url = finalUrl.startsWith('data:') ? 'data:,' : finalUrl;
  const intent: RequestIntent = {
    type: 'request',
    channel: 'download',
    method: 'GET',
    url,
    headers: {},
    body: null,
    file,
    pageUrl,
    agentActed,
  };
  const source = siteOf(url.startsWith('http') ? url : (pageUrl ?? ''));
  return {
    intent,
    url,
    tab,
    frame: tab,
    pageUrl,
    agent,
    drivenAs,
    // Blobs and signed links have a new address each time, so the address is no part of it.
    identity: () => Promise.resolve(JSON.stringify(['download', source, file])),
    preview: () => previewOf(intent),
  };
}
