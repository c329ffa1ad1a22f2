import { test } from '@playwright/test';
import { startSealed, type Sealed } from './browser';
import { Person } from './person';
import { rawAgent, type RawAgent } from './raw-agent';
import { startSite, type Site } from './site';

/** One sealed browser for a file's tests, with its panel open. Each test gets a site, a raw agent and one tab. */
export function shareBrowser(flags: string[] = []) {
  const shared = {} as { sealed: Sealed; person: Person; site: Site; raw: RawAgent };
  test.beforeAll(async () => {
    shared.sealed = await startSealed({ flags });
    shared.person = new Person(await shared.sealed.openPanel());
  });
  test.afterAll(() => shared.sealed.close());

  let before: string[];
  const tabs = async () =>
    (await shared.sealed.pipe.send('Target.getTargets', { filter: [{ type: 'page' }] })).targetInfos.map(
      ({ targetId }) => targetId,
    );
  test.beforeEach(async () => {
    before = await tabs();
    shared.site = await startSite();
    shared.raw = await rawAgent(shared.sealed.endpoint);
  });
  test.afterEach(async () => {
    shared.raw.close();
    for (const targetId of await tabs())
      if (!before.includes(targetId))
        await shared.sealed.pipe.send('Target.closeTarget', { targetId }).catch(() => {});
    await shared.site.close();
  });
  return shared;
}
