import { type BrowserContext, expect, type Page } from '@playwright/test';
import { faults } from '../support/faults';
import { isRunning, type Sealed, spawnSealed, startSealed } from '../support/sealed';

/** All that the gate's suite asks of a browser, so that it can run against any tap. */
export interface Guarded {
  profile: string;
  connectAgent(): Promise<BrowserContext>;
  /** Where the tap allows it and `late` is set, nothing is guarded until `load` has finished, and then only its tab. */
  load(load: () => Promise<Page>, late: boolean): Promise<Page>;
  /** Undoes a late `load`, for whichever tests share the browser next. */
  guardAll(): Promise<void>;
  openPanel(): Promise<Page>;
  /** The side panel of a second window. */
  openWindow(): Promise<Page>;
  /** The person in a tab: the open one at this address, or a new one. */
  person: Sealed['person'];
  personOpens: Sealed['personOpens'];
  /** Resolves once a new worker is running. */
  killWorker(): Promise<void>;
  /** Later workers run before the launcher has marked them. Returns a function that counts them. */
  loseLaunchersMark(): () => number;
  reloadExtension(): Promise<void>;
  /** Removes the extension, and returns a function that lets it come back. */
  keepExtensionAway(): Promise<() => Promise<void>>;
  /** Stops sites' service workers, as the browser does when they are idle. */
  stopSiteWorkers(): Promise<void>;
  /** Sends every download to this folder, as a debugging port can, or to the browser's own. Playwright loses them. */
  downloadInto(folder: string | null): Promise<void>;
  /** Runs code in the worker, to break it. */
  inWorker(expression: string): Promise<unknown>;
  close(): Promise<void>;
}

export interface Options {
  flags?: string[];
  profile?: string;
  /** The text of envelopes to start with. */
  envelopes?: string[];
}

const ALWAYS_GUARDED: Pick<Guarded, 'load' | 'guardAll'> = {
  load: (load) => load(),
  guardAll: async () => {},
};

export const sealedTap = {
  name: 'sealed',
  /** Flags that make the control browser like this one in all but the gate. */
  controlFlags: [] as string[],

  async start(options: Options): Promise<Guarded> {
    const sealed = await startSealed(options);
    return { ...sealed, ...faults(sealed.pipe), ...ALWAYS_GUARDED };
  },

  /** `kill` is a SIGKILL of what holds the tap, and resolves once the browser has gone. */
  async startKillable(options: Options): Promise<Guarded & { kill(): Promise<void> }> {
    const sealed = await spawnSealed(options);
    const kill = async () => {
      sealed.child.kill('SIGKILL');
      await expect.poll(() => isRunning(sealed.pid)).toBe(false);
    };
    return { ...sealed, ...faults(sealed.pipe), ...ALWAYS_GUARDED, kill };
  },
};
