import { expect, test } from '@playwright/test';
import { button, expectAccessible, page, panel, person, post, sharePanel, site } from './support/panel-suite';

const toColleagues = (name: string, limit: number, per: string) => `
ambit: 1
name: ${name}
sites: [${name}.test]
rules: [{ verb: communicate, when: { recipient_domains: { in: [example.com] } }, decision: allow }]
budgets: [{ counts: messages, limit: ${limit}, per: ${per} }]`;

sharePanel({
  envelopes: [
    toColleagues('office', 2, '1h'),
    toColleagues('quick', 1, '15s'),
    'ambit: 1\nname: Shop\nsites: [shop.test]\nbudgets: [{ counts: money, limit: 50 USD, per: 1d }]',
  ],
});

const SEND = '/api/messages/send';
const dialog = () => panel.getByRole('dialog');
const visit = (name: string) => page.goto(`http://${name}.test:${site.port}/`);
const send = (to: string) => post(SEND, { to, subject: 'Figures', text: 'See the attachment.' });
const mailed = () => site.got(SEND).map(({ body }) => JSON.parse(body.toString()).to.split('@')[0]);

async function held(to: string) {
  await send(to);
  const card = person.cards().filter({ has: panel.getByRole('heading', { name: to }) });
  await expect(card).toBeVisible();
  return card;
}

test('an approval confirms its shape for waiting requests, and a budget card has three answers', async () => {
  await visit('office');
  const [ann, , cat] = [
    await held('ann@example.com'),
    await held('ben@example.com'),
    await held('cat@example.com'),
  ];
  await person.approve(ann);
  await expect(cat).toContainText(/Over budget.*0 of 2 messages left.*Refills at.*Last spent on.*ben@/);
  await expect.poll(() => mailed().sort()).toEqual(['ann', 'ben']);
  await expect(cat.getByRole('link')).toContainText('office: At most 2 messages per hour');
  await expectAccessible();

  await person.approve(cat);
  await person.deny(await held('dan@example.com'));
  const eve = await held('eve@example.com');
  await held('fay@example.com');
  const gus = await held('gus@example.com');
  await person.openDialog(eve, 'Raise…');
  await dialog().getByLabel('New limit').fill('3');
  await expect(dialog()).toContainText('needs a limit of at least 4');
  await dialog().getByLabel('New limit').fill('5');
  await expect(dialog()).toContainText('For the next hour, the limit is 5 messages in place of 2');
  await expectAccessible();
  await person.finishDialog('Save and approve');
  await expect(gus).toContainText('0 of 5 messages left');
  await expect.poll(() => mailed().sort()).toEqual(['ann', 'ben', 'cat', 'eve', 'fay']);
});

test('a request that only waits for its budget leaves when that refills', async () => {
  await visit('quick');
  await person.approve(await held('ann@example.com'));
  await expect(await held('ben@example.com')).toContainText(/Over budget.*sent when the budget refills/);
  expect(mailed()).not.toContain('ben');
  await expect.poll(mailed, { timeout: 40_000 }).toEqual(['ann', 'ben']);
});

test('the approver states an unknown amount, which is charged', async () => {
  await visit('shop');
  await post('/api/checkout/pay', { cart: 7 });
  const card = person.card('Step-up, over budget');
  await expect(button(card, 'Deny')).toBeEnabled();
  await expect(button(card, 'Allow once')).toBeDisabled();
  await card.getByLabel('Amount to count').fill('$42,50');
  await button(card, 'Allow once').click();
  await expectAccessible();
  await person.approve(card);
  await expect.poll(() => site.got('/api/checkout/pay').length).toBe(1);
  await post('/api/payments', { amount: '10.25', currency: 'USD' });
  await expect(person.card('10.25 USD')).toContainText('7.50 of 50 USD left');
  await expectAccessible();
});

test('one answer covers the ticked requests of a group, and then trust proposes a rule', async () => {
  await visit('team');
  const names = ['ann', 'ben', 'cat', 'dan', 'eve', 'fay'];
  for (const name of names) await held(`${name}@example.org`);
  await person.openDialog(person.cards().first(), '6 similar');
  await send('late@example.org');
  await expect(panel.locator('article')).toHaveCount(7);
  await dialog().getByRole('checkbox', { name: 'cat@' }).uncheck();
  await expectAccessible();
  await person.finishDialog('Approve 5');
  await expect.poll(() => mailed().sort()).toEqual(['ann', 'ben', 'dan', 'eve', 'fay']);
  await expect(person.cards()).toHaveText([/cat@/, /late@/]);

  const proposing = await held('gus@example.org');
  await expect(proposing).toContainText('You approved 5 of 5');
  await expectAccessible();
  await held('hal@elsewhere.example');
  await person.openDialog(proposing, 'See the rule');
  await expect(dialog()).toContainText(/may run unasked when .*example\.org.*30 days/);
  await expectAccessible();
  await person.finishDialog('Save and approve');
  await expect(person.cards()).toHaveText([/hal@/]);
  await expect.poll(() => mailed().slice(5).sort()).toEqual(['cat', 'gus', 'late']);
});

test('a correction lets its shape through, until it is forgotten', async () => {
  const got = () => site.got('/api/zorp').length;
  await post('/api/zorp', { blit: 1 });
  await post('/api/zorp', { blit: 2 });
  await post('/api/zorp', { blit: 3, extra: 1 });
  await expect(person.cards()).toHaveCount(3);
  await person.openDialog(person.cards().filter({ hasNotText: 'extra' }).first(), 'Misjudged…');
  await expect(dialog()).toContainText('count as a search or another read');
  await expectAccessible();
  await person.finishDialog('Save and approve');
  await expect(person.cards()).toHaveText([/extra/]);
  await post('/api/zorp', { blit: 4 });
  await expect.poll(got).toBe(3);

  await person.open('Sites');
  const shapes = panel.getByRole('region', { name: 'Confirmed shapes' });
  await shapes.scrollIntoViewIfNeeded();
  await expectAccessible();
  await button(shapes.getByRole('group', { name: 'zorp' }), 'Forget').click();
  await expect(shapes.getByRole('group', { name: 'zorp' })).toHaveCount(0);
  await person.open('Inbox');
  await post('/api/zorp', { blit: 5 });
  await expect(person.cards()).toHaveCount(2);
  expect(got()).toBe(3);
});

test('a correction of a body with no field names covers only its own layout', async () => {
  const got = () => site.got('/i/s').map(({ body }) => body.toString());
  await post('/i/s', [null, null, [1, 25]]);
  await person.openDialog(person.cards().first(), 'Misjudged…');
  await person.finishDialog('Save and approve');
  await expect.poll(got).toHaveLength(1);

  await post('/i/s', [null, [['thread 7', ['^k']]], [1, 25]]);
  await expect(person.cards()).toHaveCount(1);
  await post('/i/s', [null, null, [2, 26]]);
  await expect.poll(got).toEqual(['[null,null,[1,25]]', '[null,null,[2,26]]']);
  await person.approve(person.cards().first());
  await expect.poll(got).toHaveLength(3);
});

test('a run can be authorised in advance, with proof once a method is enrolled, and revoked', async () => {
  const proof = { passphrase: 'correct horse battery' };
  await person.enrol('Alice', proof);
  await visit('night');
  await person.open('Sites');
  const grants = panel.getByRole('region', { name: 'Grants' });
  await person.openDialog(grants, 'Authorise a run in advance…');
  await dialog().getByLabel('Sites').fill(`${page.url()}inbox`);
  await dialog().getByLabel('Sending messages').check();
  await expectAccessible();
  await button(dialog(), 'Authorise').click();
  await person.prove(proof);
  await expect(dialog()).toHaveCount(0);
  await send('ann@example.org');
  await expect.poll(mailed).toEqual(['ann']);

  await grants.getByRole('button', { description: /night\.test/ }).click();
  await expect(grants).not.toContainText('night.test');
  await person.open('Inbox');
  await held('ben@example.org');
  expect(mailed()).toEqual(['ann']);
});
