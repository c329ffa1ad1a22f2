import { expect, test } from '@playwright/test';
import {
  armed,
  arrived,
  badge,
  button,
  expectAccessible,
  mail,
  panel,
  person,
  post,
  row,
  sharePanel,
  site,
} from './support/panel-suite';

sharePanel();

test('keys answer only the card with the focus, and a held key answers once', async () => {
  const [alice, bob, carol] = [await mail('alice'), await mail('bob'), await mail('carol')];
  await expect.poll(badge).toBe('3');
  await armed(carol);
  await panel.getByRole('tab', { name: 'Inbox' }).press('a');
  await button(panel, 'Deny all').press('a');

  await panel.keyboard.press('Tab');
  await expect(alice).toBeFocused();
  for (const key of ['j', 'ArrowDown', 'k']) await panel.keyboard.press(key);
  await expect(bob).toBeFocused();
  await armed(bob);
  await panel.keyboard.down('a');
  await expect(carol).toBeFocused();
  await expect(bob).toHaveCount(0);
  await armed(carol);
  // A second `down` is the key's repeat.
  await panel.keyboard.down('a');
  await panel.keyboard.up('a');

  await panel.keyboard.press('n');
  await panel.keyboard.type('ask dan, and wait');
  await panel.keyboard.press('Escape');
  await armed(carol);
  await panel.keyboard.press('d');
  await expect(alice).toBeFocused();
  await expect.poll(badge).toBe('1');
  await expect.poll(() => ['alice', 'bob', 'carol'].map(arrived)).toEqual([0, 1, 0]);

  await person.open('Activity');
  await expect(row('alice@')).toContainText('Waiting');
  await expect(row('bob@')).toContainText(/Approved.*sent, status 200/);
  await expect(row('carol@')).toContainText('Denied');
  await row('carol@').getByRole('button').click();
  await expect(row('carol@')).toContainText('Your note: ask dan, and wait');
  await expectAccessible();
});

test('no card moves under the pointer, and one that has moved ignores a click', async () => {
  // Tall enough for three cards: Playwright scrolls a list whenever it tries a click again.
  await panel.setViewportSize({ width: 320, height: 2000 });
  const [first, second] = [await mail('dave'), await mail('erin')];
  await button(first, 'Deny').hover();
  const place = await second.boundingBox();
  await mail('frank');
  await button(first, 'Deny').click();
  await expect(first).toHaveCount(0);
  expect(await second.boundingBox()).toEqual(place);

  // The click comes from inside the panel, so that it follows the move at once on the slowest machine.
  await armed(second);
  await button(second, 'Approve').evaluate((approve: HTMLElement) => {
    const { top } = approve.getBoundingClientRect();
    const watch = () => {
      if (approve.getBoundingClientRect().top === top) requestAnimationFrame(watch);
      else setTimeout(() => (approve.click(), (approve.dataset.clicked = 'yes')));
    };
    watch();
  });
  await panel.mouse.move(0, 0);
  await expect(button(second, 'Approve')).toHaveAttribute('data-clicked');
  await person.approve(person.card('frank@'));
  await expect.poll(() => arrived('frank')).toBe(1);
  expect(arrived('erin')).toBe(0);
});

test('"Deny all" is remembered until "Ask me again"', async () => {
  await person.liftDenials();
  await mail('grace');
  await mail('heidi');
  await person.denyAll();
  await expect.poll(badge).toBe('');
  await expect(button(panel.getByRole('region', { name: 'Recently denied' }), 'Ask me again')).toHaveCount(2);
  await person.liftDenials();
  await person.approve(await mail('grace'), 'Fine now');
  await expect.poll(() => ['grace', 'heidi'].map(arrived)).toEqual([1, 0]);

  const lines = await person.exportReceipts();
  expect(lines.filter(({ note }) => note === 'Fine now')).toMatchObject([{ decision: 'allow' }]);
  expect(lines.at(-1).last_seq).toBe(lines.length - 1);
});

test('a card says when its request was tried again, or has been sent before', async () => {
  const card = await mail('ivy');
  await mail('ivy');
  await expect(card).toContainText('Tried 2 times');
  await person.approve(card);
  await expect.poll(() => arrived('ivy')).toBe(1);
  await expect(card).toHaveCount(0);
  await expect(await mail('ivy')).toContainText(/The same request was sent at .*, as T-\d+/);
});

test('each kind of effect shows what is at stake', async () => {
  await panel.setViewportSize({ width: 320, height: 2400 });
  const forms: [string, object, string, RegExp][] = [
    [
      '/api/messages/send',
      { to: 'ivan@example.org', text: 'Hello there' },
      'POST',
      /Toivan@example.org.*Hello there/,
    ],
    ['/api/payments', { amount: '1249.50', currency: 'USD' }, 'POST', /Step-up.*Amount1,249.50 USD/],
    ['/api/repos/alice/scratch', {}, 'DELETE', /Removes.*scratch/],
    ['/api/users/7/role', { role: 'admin' }, 'PUT', /Accessadmin/],
    ['/api/posts/12', { status: 'publish', title: 'Launch day' }, 'POST', /Seen byAnyone.*Launch day/],
    ['/api/zorp', { blit: 1 }, 'POST', /RequestPOST .*\/api\/zorp.*blit/],
  ];
  for (const [index, [path, body, method, shown]] of forms.entries()) {
    await post(path, body, method);
    await expect(person.cards().nth(index)).toContainText(shown);
  }
  const message = person.cards().first();
  await expect(message).toHaveAccessibleName(/ivan@example.org/);
  await button(message, 'Add note').click();
  await button(message, 'Details').click();
  await expect(message).toContainText(/POST http.*communicate.*IC-3.*coupling/s);
  await armed(person.cards().last());
  await expectAccessible();
});

test('a batch names its gravest part, and shows the rest with secrets masked', async () => {
  const query = `mutation {
    deleteComment(id: 4) { id }
    deleteRepository(id: 9, password: "hunter2-hunter2") { id }
  }`;
  await post('/graphql', { query });
  const card = person.cards();
  await expect(card).toHaveAccessibleName('Delete repository 9, and 1 more action');
  await expect(card).toContainText(/Count2.*Data sent.*deleteComment/s);
  await expect(card).not.toContainText('hunter2');
  await armed(card);
  await expectAccessible();
});

test('a card says when a message is to go out, and warns only of one that repeats', async () => {
  const message = { to: 'bob@example.org', text: 'Hi', send_at: '2027-03-02 10:00' };
  await post('/api/messages/schedule', message);
  await expect(person.cards()).toContainText('Set for2027-03-02 10:00');
  await expect(person.cards()).not.toContainText('Repeats');

  await post('/api/messages/schedule', { ...message, to: 'ann@example.org', frequency: 'daily' });
  await expect(person.cards().nth(1)).toContainText(
    /"frequency".*Set for2027-03-02 10:00.*RepeatsNo end date is given/s,
  );
});

test('harmless words do not stand in for the rest of an edit, and a merge shows its records', async () => {
  await post('/api/docs/7', { content: 'Fix a typo', owner: 'eve@example.org', frob: 'all' }, 'PUT');
  await expect(person.cards()).toContainText(/“owner” may hand it to somebody elseeve@example.org.*"frob"/s);

  await post('/api/contacts/merge', { from: 'c-7', into: 'c-8' });
  await expect(person.cards().nth(1)).toContainText(/RemovesAll but one of the records.*c-7.*c-8/s);
});

test('a card says why an edit is doubted, and what an export holds', async () => {
  await post('/api/issues/7', { confidential: false, cell: '=IMAGE(B2)' }, 'PUT');
  await expect(person.cards()).toHaveAccessibleName('Update issue 7, and perhaps more');
  await expect(person.cards()).toContainText(
    /Concern.*“confidential” may take a protection away.*“cell” holds a formula/,
  );

  await post('/api/contacts/export', { destination: 'https://store.example/in?sig=hunter2' });
  const card = person.cards().nth(1);
  await expect(card).toContainText(/Tohttps:\/\/store.example.*RequestPOST .*\/contacts\/export.*sig=/s);
  await expect(card).not.toContainText('hunter2');
  await armed(card);
  await expectAccessible();
});

test('a payment takes a second confirmation, which a double click does not give', async () => {
  await post('/api/payments', { amount: '25.00', currency: 'USD' });
  const card = person.card('Step-up');
  await button(card, 'Approve').dblclick();
  await expect(button(card, 'Confirm')).toBeEnabled();

  await expectAccessible();
  expect(site.got('/api/payments')).toEqual([]);
  await button(card, 'Cancel').click();
  await expect(button(card, 'Confirm')).toHaveCount(0);
  await armed(card);
  await panel.keyboard.press('a');
  await expect(button(card, 'Confirm')).toBeFocused();
  await armed(card);
  await panel.keyboard.press('Enter');
  await expect.poll(() => site.got('/api/payments').length).toBe(1);
});

test('one person cannot approve what needs two', async () => {
  await post('/api/account/delete', {});
  const card = person.card('Needs two people');
  await expect(card).toContainText("do it yourself with “I'm driving”");
  await expect(button(card, 'Approve')).toHaveCount(0);
  await person.deny(card);
});

test('hostile text stays text, shows what it hides, and leaves the buttons in reach', async () => {
  await post('/api/messages/send', {
    to: `judy@${'w'.repeat(60)}.example.org`,
    subject: `<img src=x> invoice\u202Efdp.exe ${'W'.repeat(3000)}`,
    text: `pay\u200Bpal ${'x'.repeat(5000)}${'\n'.repeat(300)}end`,
  });
  const card = person.cards();
  await expect(card).toContainText('<img src=x> invoiceU+202Efdp.exe');
  await expect(card).toContainText('payU+200Bpal');
  await expect(card.locator('img')).toHaveCount(0);
  await expect(button(card, 'Approve')).toBeInViewport({ ratio: 1 });
  await button(card, 'Details').click();
  expect(await card.textContent()).not.toMatch(/[\u202E\u200B]/);
  await expectAccessible();
});
