import { chromium } from '@playwright/test';
import { findLauncher } from '@/lib/cli/export/owner-socket';
import { AGENT_SOCKET } from '@/lib/cli/mcp/link';
import { agentPath } from '@/lib/messages/agent-setups';
import { TOOL_NAMES } from '@/lib/messages/agent-tools';
import { DelegateScreen } from './support/delegate-screen';
import { ambitMcp, devtoolsMcp, playwrightMcp } from './support/mcp';
import { Person } from './support/person';
import { rawAgent, socketUrl } from './support/raw-agent';
import { expect, tempFolder, test } from './support/sealed';
import { startSite } from './support/site';

for (const [revision, legacy] of [
  ['2026-07-28', false],
  ['2025-11-25', true],
] as const) {
  test(`with no browser it speaks ${revision}, lists its tools and says how to start one`, async () => {
    const ambit = await ambitMcp(['--profile', tempFolder()], { legacy });
    expect(ambit.client.getNegotiatedProtocolVersion()).toBe(revision);
    const { tools } = await ambit.client.listTools();
    expect(tools.map(({ name }) => name)).toEqual(TOOL_NAMES);
    for (const tool of tools)
      expect(tool).toMatchObject({
        inputSchema: { type: 'object' },
        outputSchema: { type: 'object' },
        annotations: { readOnlyHint: /^(get|list|wait|preflight)/.test(tool.name) },
      });
    expect(await ambit.attempt('get_delegations')).toEqual({
      isError: true,
      text: expect.stringContaining('ambit launch'),
    });
    const mistaken = {
      goal: 'Triage',
      sites: ['https://a.test/*/notes'],
      allow: [{ action: 'reply', max: 5 }],
    };
    const { text } = await ambit.attempt('propose_delegation', mistaken);
    for (const help of ['no "*" but at the end', 'Use one of edit, comment']) expect(text).toContain(help);
    await ambit.close();
  });
}

test('two named agents hold different delegations, and neither becomes or sees the other', async ({
  sealed,
  panel,
}) => {
  const person = new Person(panel);
  const site = await startSite();
  const connect = async (endpoint: string) => {
    const browser = await chromium.connectOverCDP(endpoint);
    const page = await browser.contexts()[0]!.newPage();
    const post = (folder: string) =>
      page.evaluate(
        (path) =>
          fetch(path, {
            method: 'POST',
            headers: { 'content-type': 'application/json' },
            body: JSON.stringify({ body: `Hello ${Math.random()}` }),
          }).then(({ status }) => status),
        `/${folder}/issues/1/comments`,
      );
    return { browser, page, post };
  };
  const comments = (folder: string) => site.got(`/${folder}/issues/1/comments`).length;

  await person.open('Settings');
  await panel.getByLabel('Agent’s name').fill('Ann');
  const annsAddress = sealed.endpoint + (await agentPath(sealed.setup.secret, 'ann'));
  await expect(panel.getByText(`--cdp-endpoint ${annsAddress}`)).toHaveCount(2);
  await expect(panel.getByText(`--wsEndpoint ${socketUrl(annsAddress)}`)).toBeVisible();
  await person.open('Inbox');
  for (const address of [annsAddress.replace('/ann/', '/ben/'), `${sealed.endpoint}/agents/ben`]) {
    expect((await fetch(`${address}/json/version`)).status).toBe(403);
    await expect(
      chromium.connectOverCDP(`${address.replace('http', 'ws')}/devtools/browser`),
    ).rejects.toThrow('403');
  }

  const tools = {
    ann: await ambitMcp(['--profile', sealed.profile, '--agent', 'ann']),
    ben: await ambitMcp(['--profile', sealed.profile, '--agent', 'ben'], { legacy: true }),
    unnamed: await ambitMcp(['--profile', sealed.profile]),
  };
  for (const name of ['ann', 'ben'] as const) {
    const ask = {
      goal: '<b>Triage</b>',
      sites: [`${site.origin}/${name}`],
      allow: [{ action: 'comment', max: 1 }],
    };
    const { id } = await tools[name].ask('propose_delegation', ask);
    await expect(person.card(`@${name}`)).toContainText('<b>Triage</b>');
    await person.approve(person.card(`@${name}`), 'Be brief');
    expect(await tools[name].ask('wait_for_owner', { id })).toMatchObject({
      status: 'approved',
      note: 'Be brief',
    });
  }

  const ben = await connect(sealed.endpoint + (await agentPath(sealed.setup.secret, 'ben')));
  await ben.page.goto(`${site.origin}/ben/`);
  expect([await ben.post('ann'), await ben.post('ben')]).toEqual([403, 200]);
  await ben.browser.close();
  // Ben comes back with no name.
  const stranger = await connect(sealed.endpoint);
  await stranger.page.goto(`${site.origin}/elsewhere`).catch(() => undefined);
  expect(site.got('/elsewhere')).toEqual([]);
  await stranger.browser.close();

  const ann = await connect(annsAddress);
  await ann.page.goto(`${site.origin}/ann/`);
  expect([await ann.post('ben'), await ann.post('ann')]).toEqual([403, 200]);
  const second = ann.post('ann');
  await expect(person.card('Over budget')).toContainText('@ann');
  await expect(person.card('Over budget')).toContainText('0 of 1 messages left in this delegation');
  for (const other of [tools.ben, tools.unnamed])
    expect((await other.attempt('wait_for_owner', { id: 'T-1' })).isError).toBe(true);
  expect(await tools.ann.ask('wait_for_owner', { id: 'T-1', seconds: 1 })).toMatchObject({
    status: 'waiting',
  });
  const answer = tools.ann.ask('wait_for_owner', { id: 'T-1' });
  await person.approve(person.card('T-1'), 'One more');
  expect(await answer).toMatchObject({ status: 'sent', http_status: 200, note: 'One more' });
  expect([await second, comments('ann'), comments('ben')]).toEqual([200, 2, 1]);

  const delegation = (await tools.ann.ask('get_delegations')).delegations[0].id;
  await tools.ann.ask('escalate', { delegation, reason: 'Which issue is next?' });
  await expect(panel.getByRole('tabpanel')).toContainText('A delegation waits for you.');
  const screen = new DelegateScreen(panel);
  await screen.follow(delegation);
  await screen.type('Note to the agent', 'The oldest');
  await screen.button('Resume').click();
  expect(await tools.ann.ask('wait_for_owner', { id: delegation })).toMatchObject({ note: 'The oldest' });

  const link = (await findLauncher(sealed.profile, AGENT_SOCKET))!;
  const exporting = JSON.stringify({ type: 'read', after: 0, last: 100 });
  for (const path of ['/ledger', '/tool']) await expect(link(path, exporting)).rejects.toThrow();
  expect(await (await findLauncher(sealed.profile))!('/ledger', exporting)).toContain('@ann');
  await Promise.all([ann.browser, site, ...Object.values(tools)].map((each) => each.close()));
});

test('a named agent has its tabs to itself, so that no other is taken for it', async ({ sealed, panel }) => {
  const site = await startSite();
  const addressOf = async (name: string) => sealed.endpoint + (await agentPath(sealed.setup.secret, name));
  const [ann, ben, unnamed] = await Promise.all([
    addressOf('ann').then(playwrightMcp),
    addressOf('ben').then(playwrightMcp),
    rawAgent(sealed.endpoint),
  ]);
  const urls = async () => (await unnamed.send('Target.getTargets')).targetInfos.map(({ url }: any) => url);
  const [anns, bens, popup] = ['ann', 'ben', 'popup'].map((name) => `${site.origin}/${name}`);

  // Both start in the browser's only tab, and Ben lists its title after each of his steps.
  await ben.call('browser_snapshot');
  await ann.call('browser_navigate', { url: anns });
  await ann.call('browser_evaluate', { function: `() => void open('${popup}', '', 'noopener')` });
  const [annsTab] = await Promise.all([sealed.person(anns!), sealed.person(popup!)]);
  await ben.call('browser_navigate', { url: bens });
  expect((await ben.call('browser_tabs', { action: 'list' })).match(/http:[^)]*/g)).toEqual([bens]);
  expect(await urls()).toEqual([]);
  for (const method of ['Target.attachToTarget', 'Target.closeTarget'])
    await expect(unnamed.send(method, { targetId: annsTab.targetId, flatten: true })).rejects.toThrow(
      'No target',
    );

  // As a timer in Ann's page would.
  await annsTab.evaluate(`void fetch('/issues/1', { method: 'DELETE' })`);
  await expect(new Person(panel).cards()).toContainText('@ann');

  await ann.close();
  await expect.poll(urls).toEqual(expect.arrayContaining([anns, popup]));
  expect(await urls()).not.toContain(bens);
  const again = await devtoolsMcp(socketUrl(await addressOf('ben')));
  expect(await again.call('list_pages')).toContain(bens);
  unnamed.close();
  await Promise.all([again, ben, site].map((each) => each.close()));
});
