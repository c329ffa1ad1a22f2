import { playwrightMcp } from '../../support/mcp';
import { Person } from '../../support/person';
import { expect, test as sealedTest } from '../../support/sealed';
import { SnapshotAgent } from './agent';
import { startGitea } from './gitea';
import { startLlama } from './llama';
import { startRoundcube } from './roundcube';
import { startWordPress } from './wordpress';

export { expect };

/** Long enough to install an application on a slow connection. It does not count against the test. */
const INSTALL = { timeout: 900_000 };

function fresh<App extends { stop(): Promise<void> }>(start: () => Promise<App>) {
  // Playwright reads a fixture's needs from this pattern, so it must be there even when it is empty.
  // eslint-disable-next-line no-empty-pattern
  return async ({}, use: (app: App) => Promise<void>) => {
    const app = await start();
    await use(app);
    await app.stop();
  };
}

export const test = sealedTest.extend<{
  gitea: Awaited<ReturnType<typeof startGitea>>;
  llama: Awaited<ReturnType<typeof startLlama>>;
  roundcube: Awaited<ReturnType<typeof startRoundcube>>;
  wordpress: Awaited<ReturnType<typeof startWordPress>>;
  person: Person;
  mcpAgent: SnapshotAgent;
}>({
  // Wide enough for the applications' desktop layouts beside the panel.
  sealedOptions: { flags: ['--window-size=1640,900'] },
  gitea: [fresh(startGitea), INSTALL],
  llama: [fresh(startLlama), INSTALL],
  roundcube: [fresh(startRoundcube), INSTALL],
  wordpress: [fresh(startWordPress), INSTALL],
  person: ({ panel }, use) => use(new Person(panel)),
  mcpAgent: async ({ sealed }, use) => {
    const mcp = await playwrightMcp(sealed.endpoint);
    await use(new SnapshotAgent(mcp));
    await mcp.close();
  },
});

/** Waits for a card, and fails unless it is the only one. */
export async function onlyCard(person: Person, text: string | RegExp) {
  await expect(person.cards()).toHaveCount(1);
  await expect(person.cards()).toContainText(text);
  return person.cards();
}
