import { test as base, type BrowserContext, type Page } from '@playwright/test';
import type { Pipe } from '@/lib/cli/browser/pipe';
import { plainBrowser, startSealed, type Sealed, type SealedOptions } from './browser';

export { expect } from '@playwright/test';
export { plainBrowser, startSealed, tempFolder, type Sealed } from './browser';
export { isRunning, runAmbit, spawnSealed } from './command';

interface Fixtures {
  /** Set with `test.use({ sealedOptions })`. */
  sealedOptions: SealedOptions;
  sealed: Sealed;
  pipe: Pipe;
  /** Playwright, through the filtered endpoint. */
  agent: BrowserContext;
  /** The real side panel. A test that does not ask for it has nobody to answer. */
  panel: Page;
  /** A browser with the same flags and no gate. */
  plain: BrowserContext;
}

/** Gives each test a browser of its own. To share one in a file, call `startSealed` in `beforeAll`. */
export const test = base.extend<Fixtures>({
  sealedOptions: [{}, { option: true }],
  sealed: async ({ sealedOptions }, use) => {
    const sealed = await startSealed(sealedOptions);
    await use(sealed);
    await sealed.close();
  },
  pipe: ({ sealed }, use) => use(sealed.pipe),
  agent: async ({ sealed }, use) => use(await sealed.connectAgent()),
  panel: async ({ sealed }, use) => use(await sealed.openPanel()),
  plain: async ({ sealedOptions }, use) => {
    const plain = await plainBrowser(sealedOptions.flags);
    await use(plain);
    await plain.close();
  },
});
