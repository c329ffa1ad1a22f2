import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, expect, type Browser, type BrowserContext, type Page } from '@playwright/test';
import { ensureBrowser } from '@/lib/cli/browser/find';
import { openPanel } from '@/lib/cli/browser/panel';
import type { Pipe } from '@/lib/cli/browser/pipe';
import { launch } from '@/lib/cli/launch';
import { EXTENSION_ID } from '@/lib/messages/extension-id';
import { readEnvelope } from '@/lib/policy/read-envelope';
import { connectToPanels } from './panel-relay';
import { personIn, personOpens } from './tab';

/** No name resolves but loopback's: `localhost`, `*.localhost` and `*.test`. */
export const TEST_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-proxy-server',
  '--password-store=basic',
  '--use-mock-keychain',
  '--window-size=1280,900',
  '--host-resolver-rules=MAP *.test 127.0.0.1, MAP *.localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
];

/** The address bar's pop-ups are web pages, and take most of the processor time of a browser's start. */
export const QUICK_START = '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup';

const folders: string[] = [];
process.once('exit', () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});

/** A folder that is removed when the process ends. */
export function tempFolder(): string {
  folders.push(mkdtempSync(join(tmpdir(), 'ambit-test-')));
  return folders.at(-1)!;
}

export interface SealedOptions {
  /** Added after `TEST_FLAGS`. Of a flag that is given twice, the browser takes the last. */
  flags?: string[];
  /** A profile to use again. */
  profile?: string;
  headless?: boolean;
  /** The text of each file for `--envelope`. */
  envelopes?: string[];
}

/** The agents' and the person's ways into a running sealed browser. */
export function controls(pipe: Pipe, endpoint: string) {
  const connections: Browser[] = [];
  let panels: BrowserContext | undefined;

  async function panelOtherThan(known: Page[]): Promise<Page> {
    if (!panels) {
      panels = await connectToPanels(pipe);
      connections.push(panels.browser()!);
    }
    const find = () => panels!.pages().find((page) => !known.includes(page));
    await expect.poll(() => find() !== undefined, { message: 'a side panel', timeout: 30_000 }).toBe(true);
    await find()!.waitForLoadState();
    return find()!;
  }

  return {
    /** A new Playwright connection through the filtered endpoint. `.browser()!.close()` disconnects it. */
    async connectAgent(): Promise<BrowserContext> {
      connections.push(await chromium.connectOverCDP(endpoint));
      return connections.at(-1)!.contexts()[0]!;
    },
    /** The real side panel, opened if it is not showing. */
    async openPanel(): Promise<Page> {
      await openPanel(pipe);
      return panelOtherThan([]);
    },
    /** Opens another window, and returns its own side panel. */
    async openWindow(): Promise<Page> {
      await openPanel(pipe);
      await panelOtherThan([]);
      const known = panels!.pages();
      const { targetId } = await pipe.send('Target.createTarget', {
        url: 'about:blank',
        newWindow: true,
        forTab: true,
      });
      await pipe.send('Extensions.triggerAction', { id: EXTENSION_ID, targetId });
      return panelOtherThan(known);
    },
    /** The person, in the open tab at this address. */
    person: (url: string | RegExp) => personIn(pipe, url),
    /** The person, in a new tab. */
    personOpens: (url: string) => personOpens(pipe, url),
    async disconnect() {
      await Promise.all(connections.splice(0).map((each) => each.close()));
    },
  };
}

/** Starts a sealed browser in this process, on a free port. Its side panel is closed until `openPanel()`. */
export async function startSealed({
  flags = [],
  profile = tempFolder(),
  headless = true,
  envelopes: texts = [],
}: SealedOptions = {}) {
  const envelopes = texts.flatMap((text) => readEnvelope(text).envelopes);
  const sealed = await launch({
    port: 0,
    profile,
    headless,
    envelopes,
    flags: [...TEST_FLAGS, QUICK_START, ...flags],
  });
  const { disconnect, ...ways } = controls(sealed.pipe, sealed.endpoint);
  return {
    ...sealed,
    ...ways,
    profile,
    async close() {
      await disconnect();
      await sealed.close();
    },
  };
}
export type Sealed = Awaited<ReturnType<typeof startSealed>>;

/** The same browser with no Ambit in it, for controls. Close it with `.close()`. */
export async function plainBrowser(flags: string[] = []): Promise<BrowserContext> {
  return chromium.launchPersistentContext(tempFolder(), {
    executablePath: await ensureBrowser(),
    args: [...TEST_FLAGS, ...flags],
  });
}
