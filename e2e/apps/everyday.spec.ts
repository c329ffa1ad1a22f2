import { EXTENSION_ID, PANEL_URL } from '@/lib/messages/extension-id';
import { startWithBar } from '../everyday/debugger-bar';
import { message, startOwnBrowser } from '../everyday/own-browser';
import { button, post } from '../gate/channels';
import { approvedAndSent, promptsIn } from '../support/prompts';
import { startSite } from '../support/site';
import { expect, onlyCard, test } from './support/fixtures';
import { PASSWORD } from './support/stage';

const [TEXT, SEND] = ['#comment-form textarea', '#comment-button'];

test("Gitea: an agent's extension is held with no set-up, and the person is not", async ({ gitea }) => {
  const own = await startOwnBrowser({ flags: ['--window-size=1640,900'] });
  const { person, run } = own;
  const issue = `${gitea.url}/alice/notes/issues/1`;
  try {
    const mine = await own.open(`${gitea.url}/user/login`);
    await mine.fill('#user_name', 'alice');
    await mine.fill('#password', PASSWORD);
    await mine.click('form[action$="/user/login"] button.primary');
    await mine.until(`document.title.includes('Dashboard')`);

    const theirs = await own.open(issue);
    const agent = await own.takeOver(theirs);
    await own.until(theirs, 'armed');
    await agent.type(TEXT, 'From the agent.');
    await agent.click(SEND);
    const card = await onlyCard(person, 'From the agent.');
    await agent.until(`document.title.includes('NOT sent')`);

    await test.step('the agent cannot answer its own card', async () => {
      const targets: any[] = await run('chrome.debugger.getTargets()');
      const ambits = targets.filter(({ url }) => url.includes(EXTENSION_ID));
      expect(ambits.map(({ url }) => url)).toContain(PANEL_URL);
      for (const { id } of ambits)
        await expect(run(`chrome.debugger.attach({ targetId: '${id}' }, '1.3')`)).rejects.toThrow(/Cannot/);
      await expect(agent.send('Target.attachToTarget', { targetId: ambits[0].id })).rejects.toThrow();
      const approval = `{ name: 'approve', data: { ticket: 'T-1' } }`;
      await expect(run(`chrome.runtime.sendMessage('${EXTENSION_ID}', ${approval})`)).rejects.toThrow(
        /Receiving end does not exist/,
      );
      const { id } = await run(`chrome.tabs.create({ url: '${PANEL_URL}' })`);
      await expect.poll(() => run(`chrome.tabs.get(${id})`)).toMatchObject({ status: 'complete' });
      await expect(run(`chrome.debugger.attach({ tabId: ${id} }, '1.3')`)).rejects.toThrow(/Cannot/);
      await run(`chrome.tabs.remove(${id})`);
    });

    await test.step('the person comments in another tab, unasked', async () => {
      await mine.activate();
      await mine.goto(issue);
      await mine.fill(TEXT, 'From the person.');
      await mine.click(SEND);
      await expect.poll(gitea.comments).toEqual(['From the person.']);
      await expect(person.cards()).toHaveCount(1);
    });

    await person.approve(card);
    await expect.poll(gitea.comments).toEqual(['From the person.', 'From the agent.']);
    await expect
      .poll(async () => promptsIn(await person.exportReceipts()))
      .toMatchObject([approvedAndSent('communicate')]);
  } finally {
    await own.close();
  }
});

test('cancelling the debugger bar blocks guarded tabs until the person guards them again', async () => {
  test.slow();
  const site = await startSite();
  const own = await startWithBar();
  try {
    const [waiting, later, free] = [message(), message(), message()];
    const other = await own.open(site.origin + site.page(button(post(free))));
    const tab = await own.open(site.origin + site.page(button(post(waiting))));
    await own.guard(tab, 'This tab');
    await tab.click();
    await expect(own.person.cards()).toHaveCount(1);

    await own.cancelBar();
    await expect(own.person.cards()).toHaveCount(0);
    await own.killWorker();
    await own.until(tab, 'cancelled');
    expect(await tab.evaluate(`${post(later)}.then(() => 'sent', () => 'failed')`)).toBe('failed');
    await other.click();
    await expect.poll(() => site.got(free).length, 'control').toBe(1);

    await own.banner.getByRole('button', { name: 'Guard again' }).click();
    await own.until(tab, 'armed');
    await tab.evaluate(`void ${post(later)}`);
    await own.approveOnly(site, later);
    expect(site.got(waiting)).toEqual([]);
  } finally {
    await own.close();
    await site.close();
  }
});
