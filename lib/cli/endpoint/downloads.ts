import { constants } from 'node:fs';
import { copyFile, mkdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Protocol } from 'devtools-protocol';
import { z } from 'zod';
import type { CdpMessage } from '@/lib/cli/browser/pipe';
import type { AgentScene, Params } from './guards';

type Begun = Protocol.Browser.DownloadWillBeginEvent;
type Progress = Protocol.Browser.DownloadProgressEvent;

const Wish = z.object({
  behavior: z.enum(['allow', 'allowAndName', 'deny', 'default']),
  downloadPath: z.string().optional(),
  eventsEnabled: z.boolean().optional(),
});

/**
 * One agent's downloads. The browser has a single download folder: set by an agent, it would take the owner's
 * files and exported receipts too. So it stays the owner's, and the agent gets copies from the tabs it may use.
 */
export class Downloads {
  private wish: (z.infer<typeof Wish> & { sessionId: string | undefined }) | undefined;
  private readonly running = new Map<string, Begun>();

  constructor(
    private readonly scene: AgentScene,
    private readonly emit: (event: CdpMessage) => void,
  ) {}

  setBehavior(params: Params, sessionId: string | undefined): void {
    this.wish = { ...Wish.parse(params), sessionId };
  }

  /** Takes the events of the launcher's own root session. */
  receive({ method, params, sessionId }: CdpMessage): void {
    if (sessionId !== undefined) return;
    if (method === 'Browser.downloadWillBegin') this.begin(params as Begun);
    if (method === 'Browser.downloadProgress') void this.advance(params as Progress);
  }

  private begin(download: Begun): void {
    const { targets, driving, holdings, name } = this.scene;
    const tab = targets.tabOf(download.frameId);
    if (tab === null || !holdings.shows(tab, name) || driving.locks(tab)) return;
    this.running.set(download.guid, download);
    this.tell('Browser.downloadWillBegin', download);
  }

  private async advance({ filePath, ...progress }: Progress): Promise<void> {
    const download = this.running.get(progress.guid);
    if (!download) return;
    if (progress.state !== 'inProgress') this.running.delete(progress.guid);
    const outcome =
      progress.state === 'completed' && filePath
        ? await this.copy(filePath, download).catch(() => ({ state: 'canceled' }))
        : {};
    this.tell('Browser.downloadProgress', { ...progress, ...outcome });
  }

  private async copy(from: string, { guid, suggestedFilename }: Begun): Promise<{ filePath?: string }> {
    const { behavior, downloadPath } = this.wish ?? {};
    if (downloadPath === undefined || !behavior?.startsWith('allow')) return {};
    const folder = this.scene.paths.outside(downloadPath);
    const filePath = join(folder, behavior === 'allowAndName' ? guid : basename(suggestedFilename));
    await mkdir(folder, { recursive: true });
    await copyFile(from, filePath, constants.COPYFILE_EXCL);
    return { filePath };
  }

  private tell(method: string, params: object): void {
    if (this.wish?.eventsEnabled) this.emit({ method, params, sessionId: this.wish.sessionId });
  }
}
