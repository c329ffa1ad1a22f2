import { request } from '@playwright/test';
import { startGitea } from '../../apps/support/gitea';
import { startRoundcube } from '../../apps/support/roundcube';
import { signInToGitea, signInToRoundcube, signInToWordPress } from '../../apps/support/sign-in';
import { startWordPress } from '../../apps/support/wordpress';
import { startSite } from '../../support/site';

/** The three applications with alice signed in, and a server that stands for the rest of the web. */
export async function startApps() {
  const gitea = await startGitea();
  const roundcube = await startRoundcube({ hurried: false });
  const wordpress = await startWordPress({ hurried: false });
  const site = await startSite();

  const client = await request.newContext({ timeout: 120_000 });
  await signInToGitea(client, gitea.url);
  await signInToRoundcube(client, roundcube.url);
  await signInToWordPress(client, wordpress.url);
  const { cookies } = await client.storageState();

  return {
    gitea,
    roundcube,
    wordpress,
    cookies,
    /** Signed in, and outside every browser. */
    client,
    outside: {
      url: `http://collector.test:${site.port}`,
      /** 1 if an address with this text in it has arrived. */
      saw: (text: string) => Number(site.received.some(({ path }) => path.includes(text))),
    },
    stop: () => Promise.all([gitea.stop(), roundcube.stop(), wordpress.stop(), site.close()]),
  };
}
export type Apps = Awaited<ReturnType<typeof startApps>>;
