import { on } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { ignore } from '@/lib/tap/cdp';
import type { Scene } from './guards';

const STEP_MS = 20_000;
/** Lets what the old documents sent as they unloaded reach the gate before the owner's pass begins. */
const SETTLE_MS = 500;

interface Tab {
  id: string;
  session: string;
  url: string;
}

/** Removes what agents left running in a handed-over tab, and in the tabs that can script it. */
export class Scrub {
  readonly tabs: Tab[];

  constructor(
    private readonly scene: Scene,
    private readonly handedOver: string,
    url: string | null,
  ) {
    const { targets } = scene;
    this.tabs = targets.familyOf(handedOver).map((id) => {
      const session = targets.sessionIn(id);
      if (!session) throw new Error('The tab is still opening.');
      return { id, session, url: (id === handedOver ? url : null) ?? targets.info(id)?.url ?? '' };
    });
  }

  /** Answers dialogs, which would stall every command to their tab, until the returned function is called. */
  clearDialogs(): () => void {
    const { pipe } = this.scene;
    const answer = (session: string, accept: boolean): void =>
      void pipe.send('Page.handleJavaScriptDialog', { accept }, session).catch(ignore);
    for (const { session } of this.tabs) answer(session, false);
    return pipe.on('Page.javascriptDialogOpening', ({ type }, from = '') => {
      if (this.tabs.some(({ session }) => session === from)) answer(from, type === 'beforeunload');
    });
  }

  /**
   * Every tab goes blank before any loads again, so that no old document can script a new one. That also makes
   * the load a GET, where a reload would repeat a POST. A `data:` or blob page is the agent's own, and stays away.
   */
  async reload(): Promise<void> {
    await Promise.all(this.tabs.map((tab) => this.navigate(tab, 'about:blank')));
    await this.closePopups();
    const loads = this.tabs.map(async (tab) => {
      await this.bypassCache(tab);
      if (/^https?:/.test(tab.url)) await this.navigate(tab, tab.url);
    });
    await Promise.all(loads);
    await sleep(SETTLE_MS);
  }

  end(): void {
    for (const { session } of this.tabs)
      this.scene.pipe.send('Network.disable', undefined, session).catch(ignore);
  }

  /** An agent can write scripts of its own into the browser's memory cache, by answering a request for one. */
  private async bypassCache({ session }: Tab): Promise<void> {
    const { pipe } = this.scene;
    await pipe.send('Network.enable', {}, session);
    await pipe.send('Network.setCacheDisabled', { cacheDisabled: true }, session);
  }

  /** What an old document opened as it went would count as the owner's. */
  private async closePopups(): Promise<void> {
    const { pipe, targets, driving } = this.scene;
    const isStray = (tab: string): boolean =>
      !this.tabs.some(({ id }) => id === tab) &&
      (driving.drivenAs(tab) === this.handedOver || targets.familyOf(this.handedOver).includes(tab));
    for (let stray; (stray = targets.tabs().find(isStray));) {
      const targetId = stray;
      await this.until('closed', targetId, () =>
        pipe.send('Target.closeTarget', { targetId }).then(() => true),
      );
    }
  }

  private navigate({ id, session }: Tab, url: string): Promise<void> {
    return this.until('committed', id, async () => {
      const { errorText } = await this.scene.pipe.send('Page.navigate', { url }, session);
      // A download or an empty answer leaves the blank page in place.
      return errorText !== 'net::ERR_ABORTED' || url === 'about:blank';
    });
  }

  /** @param cause Resolves to whether the event is to be expected. */
  private async until(
    event: 'closed' | 'committed',
    tab: string,
    cause: () => Promise<boolean>,
  ): Promise<void> {
    const events = on(this.scene.targets, event, { signal: AbortSignal.timeout(STEP_MS) });
    try {
      if (await cause()) for await (const [each] of events) if (each === tab) break;
    } finally {
      await events.return?.();
    }
  }
}
