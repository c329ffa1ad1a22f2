import { expect, test } from './support/sealed';

test('each window has a side panel that the person can reach and the agent cannot', async ({
  sealed,
  agent,
  panel,
}) => {
  const page = await agent.newPage();
  await page.goto('data:text/html,<input>');
  await (await sealed.person(/^data:/)).fill('input', 'typed');
  await expect(page.locator('input')).toHaveValue('typed');
  const second = await sealed.openWindow();
  for (const each of [panel, second])
    expect(await each.evaluate(() => (globalThis as any).chrome.runtime.getManifest().name)).toBe('Ambit');
  await expect
    .poll(() =>
      agent
        .pages()
        .map((each) => each.url())
        .sort(),
    )
    .toEqual(['about:blank', 'about:blank', 'data:text/html,<input>']);
});
