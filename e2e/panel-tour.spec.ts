import { startEveryday } from './support/everyday';
import { ambitMcp } from './support/mcp';
import { expect, test as base } from './support/sealed';
import { type Site, startSite } from './support/site';
import { startTour } from './support/tour';

const test = base.extend<{ site: Site }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await startSite();
    await use(site);
    await site.close();
  },
});

// What the tour types and sends is Chinese, so any English on a Chinese screen is Ambit's.
const REQUESTS: [path: string, body: object, method?: string][] = [
  ['/api/messages/send', { to: 'mei@example.org', subject: '報價', text: '請見附件。' }],
  ['/api/messages/send', { to: 'hao@example.org', text: '明天見' }],
  ['/api/payments', { amount: '49.50', currency: 'USD', payee: '大同文具' }],
  ['/api/repos/alice/scratch', {}, 'DELETE'],
  ['/api/users/7/role', { role: 'admin' }, 'PUT'],
  ['/api/posts/12', { status: 'publish', title: '開幕' }],
  ['/api/zorp', { blit: 1 }],
  ['/api/account/delete', {}],
];
const BUDGETS = '[{counts: money, limit: 30 USD, per: 1d}, {counts: posts, limit: 0, per: 1d}]';

for (const [language, wanted] of [
  ['en', 'en-GB'],
  ['zh-TW', 'zh-HK'],
]) {
  test.describe(`in ${language}, accessible and 320 px wide:`, () => {
    const flags = [`--accept-lang=${wanted}`];
    test.use({ sealedOptions: { flags } });

    test('the header and Sites', async ({ sealed, panel, site }) => {
      const { button, row, field, region, open, check, checkDialog, resize, say } = await startTour(
        panel,
        language,
      );
      await check('first', button('Try it'));
      await sealed.personOpens(site.origin + site.page(''));
      await checkDialog('driving', button("I'm driving"));
      await checkDialog('self-check', button('Self-check'));
      await resize(1800);
      await open('Sites');
      await check('sites', region('This site'));
      await checkDialog('advance', button('Authorise a run in advance…'));
      await row('Built in').click();
      await check('built-in', region('Everywhere'));
      await button('Back').click();
      await button('Import').click();
      await field('Text to import').fill(
        '{aars_version: "0.1", resource: "mcp://printer", default_decision: allow, actions: {print: {decision: deny}}}',
      );
      await check('import', region('Not mapped'));
      const rules = '[{verb: transact, decision: deny, when: {amount: {gt: 900 USD}}}]';
      const composition = '[{if: [read:confidential, publish], decision: deny}]';
      await field('Text to import').fill(
        `{name: 辦公室, sites: '127.0.0.1:${site.port}', budgets: ${BUDGETS}, rules: ${rules}, composition: ${composition}}`,
      );
      await button('Review and save').click();
      await check('review', region('Differences'));
      await button('Save').click();
      await button('Refine').click();
      await panel.getByRole('switch', { name: say('Stop'), exact: true }).click();
      await expect(panel.getByText(say('Stopped'), { exact: true })).toBeVisible();
      await resize(2800);
      await check('editor', region('Versions'));
    });

    test.describe(() => {
      test.use({
        sealedOptions: { flags, envelopes: [`{name: 辦公室, sites: shop.test, budgets: ${BUDGETS}}`] },
      });

      test('cards, the waiting page, Settings and Activity', async ({ panel, agent, site }) => {
        const tour = await startTour(panel, language);
        const { button, field, region, open, card, check, checkDialog, resize, say, person, dialog } = tour;
        const page = await agent.newPage();
        const program = site.route('/setup.exe', (_, response) =>
          response.writeHead(200, { 'Content-Type': 'application/octet-stream' }).end('MZ'),
        );
        const html = `<a href="${program}" download>1</a><form method="post" action="/issues/7/comments"><input name="body" value="好"></form>`;
        await page.goto(`http://shop.test:${site.port}${site.page(html)}`);

        await open('Settings');
        await button('Use a passphrase').click();
        await field("Approver's name").fill('小美');
        for (const each of await panel.locator('[type=password]').all())
          await each.fill('correct horse battery');
        await button('Add passphrase').click();
        await check('recovery', dialog);
        await button('I have saved it').click();
        await checkDialog('restore', button('Restore…'));
        await checkDialog('prune', button('Prune…'));
        await button('Add a chat site').click();
        await tour.unfold();
        await resize(3600);
        await check('settings', region('Language'));

        await open('Inbox');
        for (const [index, [path, body, method = 'POST']] of REQUESTS.entries()) {
          const headers = { 'Content-Type': 'application/json' };
          // The second is not followed, so its approval waits for another attempt.
          const init = {
            method,
            headers,
            body: JSON.stringify(body),
            redirect: index === 1 ? 'manual' : 'follow',
          };
          await page.evaluate(`void fetch('${path}', ${JSON.stringify(init)}).catch(() => {})`);
          await expect(person.cards()).toHaveCount(index + 1);
        }
        await page.click('a');
        await expect(person.card('setup.exe')).toBeVisible();
        const [mail, unfollowed, payment] = await person.cards().all();
        await resize(720);
        await checkDialog('group', mail.locator('[aria-keyshortcuts=g]'));
        await checkDialog('grant', button('Stop asking…', mail));
        await checkDialog('correction', button('Misjudged…', mail));
        await checkDialog('raise', button('Raise…', payment));
        await checkDialog('proof', button('Allow once', payment));
        await person.pressUntilGone(button('Approve', unfollowed));
        await button('Add note', mail).click();
        await button('Details', payment).click();
        for (const kind of ['Approved', 'Step-up, over budget', 'Step-up', 'Needs two people'])
          await expect.soft(card(kind).first()).toBeVisible();
        await resize(5400);
        await check('cards', mail);
        await resize(720);
        await person.pressUntilGone(button('Approve', person.card('mei@example.org')));
        await button('Deny all').click();
        await check('denied', region('Recently denied'));

        await page.locator('input').press('Enter');
        const heading = { name: say('A message from Ambit') };
        await expect(page.getByRole('heading', heading)).toBeVisible();
        // The page's sandbox runs no timers, and axe needs them.
        const copy = await agent.newPage();
        await copy.setViewportSize({ width: 320, height: 720 });
        await copy.setContent(await page.content());
        await check('waiting-page', copy.getByRole('heading', heading));

        await open('Activity');
        await resize(2800);
        const rows = panel.getByRole('list', { name: say('Timeline') });
        await button('Prompts and budgets').click();
        await button('Filter').click();
        await rows.getByRole('button', { name: '大同文具' }).click();
        await check('activity', rows);
        await resize(720);
        await button('Other ways to save').click();
        await check('export', panel.getByRole('menu'));
        await panel.keyboard.press('Escape');
        await button('Verify').click();
        await button('Verify this ledger').click();
        await check('verify', dialog.getByRole('status'));
      });
    });

    test('delegations to a chat and to an agent, and a proposal', async ({ sealed, panel, site }) => {
      const tour = await startTour(panel, language);
      const { button, row, field, region, open, card, check, resize, say } = tour;
      const cutting = '<textarea oninput="value = value.slice(0, 1300)"></textarea>';
      const chat = await sealed.personOpens(`http://chat.test:${site.port}${site.page(cutting)}`);
      await open('Settings');
      await button('Add a chat site').click();
      await field('Address').fill('chat.test');
      await button('Add site').click();
      await expect(button('Add site')).toHaveCount(0);

      await open('Delegate @@screen');
      await resize(1100);
      await check('templates', region('For an AI chat'));
      await button('Import YAML or JSON').click();
      await field('Text to import').fill('task: 1');
      await button('Continue').click();
      await check('delegation-import', panel.locator('[aria-invalid=true]'));
      await button('Back').click();
      await row('Research').first().click();
      await field('Goal').fill('天空為什麼是藍色的？');
      await panel.getByRole('combobox', { name: say('Chat'), exact: true }).selectOption(chat.targetId);
      await check('compose-chat', button('Send to chat'));
      await button('Send to chat').click();
      await expect(region('Chat')).toBeVisible();

      const tools = await ambitMcp(['--profile', sealed.profile]);
      const allow = [
        { action: 'comment', max: 5 },
        { action: 'delete', max: 1 },
      ];
      await tools.ask('propose_delegation', { goal: '整理議題', sites: ['https://git.test/alice'], allow });
      await tools.close();
      await open('Inbox');
      await expect(card('Prompt loses terms')).toBeVisible();
      await resize(2800);
      await tour.unfold();
      await check('proposal', card('Proposal'));
      await open('Delegate @@screen');
      await check('follow-chat', region('Chat'));

      await button('Back').click();
      await button('New delegation').click();
      await row('Browse only').click();
      await field('Goal').fill('查詢營業時間');
      await field('Allowed sites').fill('example.com');
      await button('Refine the fourteen fields').click();
      await tour.unfold();
      await resize(4400);
      await check('compose', region('Loss'));
      await sealed.connectAgent();
      await button('Bind agent').click();
      await field('Paste a reply').fill('STATUS: deliver\nfindings: 九點到五點');
      await button('Record reply').click();
      await expect(region('Delivery')).toBeVisible();
      await tour.unfold();
      await check('follow', region('Delivery'));
      await resize(720);
      await button('Back').click();
      await check('delegations', button('New delegation'));
    });

    test('the everyday browser', async ({ site }) => {
      const browser = await startEveryday({ flags });
      try {
        await browser.personOpens(`http://shop.test:${site.port}${site.page('')}`);
        const panel = await browser.openPanel();
        const { button, region, open, check, checkDialog, resize, say } = await startTour(panel, language);
        await resize(900);
        await check('welcome', region('What to guard'));
        await panel.getByRole('switch', { name: say('This site') }).click();
        await button('Done').click();
        await resize(720);
        await check('everyday', region('Get started'));
        await checkDialog('guard', button('Guard'));
        await checkDialog('everyday-self-check', button('Self-check'));
        await open('Activity');
        await check('everyday-activity', panel.getByRole('list', { name: say('Timeline') }));
        await open('Settings');
        await resize(2800);
        await check('everyday-settings', region('Connect an agent'));
      } finally {
        await browser.close();
      }
    });
  });
}
