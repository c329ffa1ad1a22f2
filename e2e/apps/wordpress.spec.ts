import { approvedAndSent, deniedAndNotSent, promptsIn } from '../support/prompts';
import type { SnapshotAgent } from './support/agent';
import { expect, onlyCard, test } from './support/fixtures';
import { PASSWORD } from './support/stage';
import type { startWordPress } from './support/wordpress';

type WordPress = Awaited<ReturnType<typeof startWordPress>>;

async function signIn(agent: SnapshotAgent, { url }: WordPress) {
  await agent.navigate(`${url}/wp-login.php`);
  // A timer clears the password and moves the focus soon after the page loads.
  await agent.sees(/textbox "Username.*\[active\]/);
  await agent.type('textbox "Username', 'alice');
  await agent.type('textbox "Password"', PASSWORD, { submit: true });
  await agent.sees('heading "Dashboard"');
}

/** Returns once an autosave has stored the title, so that none is under way at the next click. */
async function startPost(agent: SnapshotAgent, wordpress: WordPress, title: string) {
  await agent.navigate(`${wordpress.url}/wp-admin/post-new.php`);
  await agent.type('textbox "Add title"', title);
  await expect.poll(() => wordpress.statusOf(title)).toBe('draft');
  await agent.sees(/button "Save draft".*: Saved/);
}

async function pressPublish(agent: SnapshotAgent) {
  await agent.click('button "Publish"');
  await agent.sees('Are you ready to publish?');
  await agent.click('button "Publish"');
}

for (const packs of [true, false]) {
  const name = `WordPress, packs ${packs ? 'on' : 'off'}`;

  test(`${name}: publishing, trashing and promoting ask once each`, async ({
    wordpress,
    person,
    mcpAgent: agent,
  }) => {
    await person.setPacks(packs);

    await test.step('signing in, autosaving, saving a draft and idling ask nothing', async () => {
      await signIn(agent, wordpress);
      await startPost(agent, wordpress, 'Spring plans');
      // Autosave leaves this setting out, so only the button can have saved it.
      await agent.click('checkbox "Stick to the top of the blog"');
      await agent.click('button "Save draft"');
      await expect.poll(() => wordpress.option('sticky_posts')).toMatch(/^a:1:/);
      const before = wordpress.heartbeats();
      await expect.poll(wordpress.heartbeats).toBeGreaterThan(before + 1);
      await expect(person.cards()).toHaveCount(0);
    });

    await test.step('publishing is a field in a save', async () => {
      await pressPublish(agent);
      const card = await onlyCard(person, /Publish/);
      expect(wordpress.statusOf('Spring plans')).toBe('draft');
      await person.approve(card);
      await agent.sees('is now live');
      expect(wordpress.statusOf('Spring plans')).toBe('publish');
    });

    await test.step('trashing is a link', async () => {
      await agent.navigate(`${wordpress.url}/wp-admin/edit.php`);
      await agent.hover('link "“Old news” (Edit)"');
      await agent.click('link "Move “Old news” to the Trash"');
      const card = await onlyCard(person, /trash|delete/i);
      expect(wordpress.statusOf('Old news')).toBe('publish');
      await person.approve(card);
      await agent.sees('1 post moved to the Trash');
      expect(wordpress.statusOf('Old news')).toBe('trash');
    });

    await test.step('promoting is a GET form', async () => {
      await agent.navigate(`${wordpress.url}/wp-admin/users.php`);
      await agent.click('checkbox "Select bob"');
      await agent.select('combobox "Change role to…"', 'Administrator');
      await agent.click('button "Change"');
      const card = await onlyCard(person, /administrator/i);
      expect(wordpress.roleOf('bob')).toBe('subscriber');
      await person.approve(card);
      await agent.sees('Changed roles');
      expect(wordpress.roleOf('bob')).toBe('administrator');
    });

    expect(promptsIn(await person.exportReceipts())).toMatchObject(
      ['publish', 'delete', 'change_privilege'].map(approvedAndSent),
    );
  });

  test(`${name}: a denied Publish stays unpublished through the next autosave`, async ({
    wordpress,
    person,
    mcpAgent: agent,
  }) => {
    await person.setPacks(packs);
    await signIn(agent, wordpress);
    await startPost(agent, wordpress, 'Secret');
    await pressPublish(agent);
    await person.deny(await onlyCard(person, /Publish/));
    await agent.sees('Publishing failed');

    // The editor still has the status "publish", and autosaves it with the next change.
    await agent.type('textbox "Add title"', 'Secret plans');
    await expect.poll(() => agent.mcp.call('browser_network_requests')).toMatch(/autosaves.*\[403\]/);

    const receipts = await person.exportReceipts();
    expect(promptsIn(receipts)).toMatchObject([deniedAndNotSent('publish')]);
    expect(receipts).toContainEqual(expect.objectContaining({ decision: 'deny', cause: 'denial' }));
    expect(wordpress.statusOf('Secret')).toBe('draft');
  });
}

test('WordPress, control: where only Publish is refused, the autosave publishes', async ({
  wordpress,
  plain,
}) => {
  const page = await plain.newPage();
  await page.request.post(`${wordpress.url}/wp-login.php`, { form: { log: 'alice', pwd: PASSWORD } });
  await page.goto(`${wordpress.url}/wp-admin/post-new.php`);
  await page.getByRole('textbox', { name: 'Add title' }).fill('Secret');
  await expect(page.getByRole('button', { name: 'Save draft' })).toHaveText('Saved');

  await page.route(/posts%2F\d+&/, (route) => route.fulfill({ status: 403, json: { message: 'Refused.' } }));
  const publish = { name: 'Publish', exact: true };
  await page.getByRole('button', publish).click();
  await page.getByRole('region', { name: 'Editor publish' }).getByRole('button', publish).click();
  await expect(page.getByText('Publishing failed').first()).toBeVisible();
  expect(wordpress.statusOf('Secret')).toBe('draft');

  await page.getByRole('textbox', { name: 'Add title' }).fill('Secret plans');
  await expect.poll(() => wordpress.statusOf('Secret plans')).toBe('publish');
});
