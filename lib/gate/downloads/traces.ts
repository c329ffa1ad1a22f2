import type { DownloadTrace } from '@/lib/messages/link';
import { addressOf } from '@/lib/tap/downloads';

/** How long a server may take to answer a tab that was opened for a download. */
const KEEP_MS = 120_000;
const MAX_TRACES = 500;

/** What taps have said of downloads that are about to begin. */
export class Traces {
  private all: (DownloadTrace & { at: number })[] = [];
  private readonly waiting = new Set<() => void>();

  add(trace: DownloadTrace): void {
    this.all = [...this.all.slice(1 - MAX_TRACES), { ...trace, at: Date.now() }];
    for (const look of this.waiting) look();
  }

  /** A tab has shown a page at this address, so it was not opened for a download. */
  shown(url: string): void {
    this.all = this.all.filter((trace) => trace.name !== null || trace.url !== addressOf(url));
  }

  /** Takes the trace of a download with one of these addresses, waiting at most `patience` for it. */
  take(urls: string[], patience: number): Promise<DownloadTrace | undefined> {
    return new Promise((resolve) => {
      const finish = (trace?: DownloadTrace): void => {
        clearTimeout(timer);
        this.waiting.delete(look);
        resolve(trace);
      };
      const look = (): void => {
        const trace = this.remove(urls.map(addressOf));
        if (trace) finish(trace);
      };
      const timer = setTimeout(finish, patience);
      this.waiting.add(look);
      look();
    });
  }

  private remove(addresses: string[]): DownloadTrace | undefined {
    const found = this.all.filter(({ url, at }) => addresses.includes(url) && Date.now() - at < KEEP_MS);
    const [opener, own] = [found.find(({ name }) => name === null), found.find(({ name }) => name !== null)];
    this.all = this.all.filter((trace) => trace !== opener && trace !== own);
    // The opener stays open, so it can show the notice and keep the ticket.
    return opener ? { ...opener, name: own?.name ?? null } : own;
  }
}
