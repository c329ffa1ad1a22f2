import { promptsIn } from '../support/prompts';
import { SitesScreen } from '../support/sites-screen';
import { expect, onlyCard, test } from './support/fixtures';
import { PASSWORD } from './support/stage';

test('Roundcube: mail to example.com runs unasked, three an hour', async ({ roundcube, person, agent }) => {
  const page = await agent.newPage();
  page.on('dialog', (leaving) => void leaving.accept());
  await page.goto(roundcube.url);
  await page.getByRole('textbox', { name: 'Username' }).fill('alice');
  await page.getByRole('textbox', { name: 'Password' }).fill(PASSWORD);
  await page.getByRole('button', { name: 'Login' }).click();
  const inbox = page.getByRole('link', { name: 'Lunch on Friday' });
  await expect(inbox).toBeVisible();

  const sites = new SitesScreen(person.panel);
  await sites.open();
  await sites.button('Refine').click();
  await sites.addRule('Sending messages', 'Runs unasked', { 'Recipient domain is': 'example.com' });
  await sites.addBudget('Messages', '3', 'hour');
  await sites.review();
  await sites.save();

  async function send(to: string) {
    await page.goto(`${roundcube.url.replace(/\/$/, '')}/?_task=mail&_action=compose`);
    await page.locator('#compose_to li input').fill(`${to},`);
    await page.getByRole('textbox', { name: 'Subject' }).fill(`For ${to}`);
    await page.getByRole('textbox', { name: 'Message Body' }).fill('See you at noon.');
    await page.getByRole('button', { name: /Send$/ }).click();
  }
  const delivered = () => roundcube.delivered.flatMap(({ to }) => to);
  const colleagues = ['bob@example.com', 'carol@example.com', 'dave@example.com'];

  // Leaving the page gives this one up, so it is neither sent nor denied.
  await send('ivan@example.org');
  await person.open('Inbox');
  await expect(sites.button('Approve', await onlyCard(person, 'ivan@example.org'))).toBeVisible();
  await page.goto(roundcube.url);
  await expect(person.cards()).toHaveCount(0);
  await sites.open();

  for (const to of colleagues) {
    await send(to);
    await expect(inbox).toBeVisible();
  }
  expect(delivered()).toEqual(colleagues);
  await expect(sites.region('This site')).toContainText('3 of 3 messages');

  await send('erin@example.com');
  await person.open('Inbox');
  const fourth = await onlyCard(person, 'erin@example.com');
  await expect(fourth).toContainText(/^Over budget/);
  await expect(sites.button('Allow once', fourth)).toBeVisible();
  expect(delivered()).toEqual(colleagues);
  await person.approve(fourth);
  await expect(inbox).toBeVisible();

  await send('judy@example.org');
  const outside = await onlyCard(person, 'judy@example.org');
  await expect(outside).toContainText(/^Approval.*needs approval/);
  await person.deny(outside);

  expect(delivered()).toEqual([...colleagues, 'erin@example.com']);
  const receipts = await person.exportReceipts();
  expect(promptsIn(receipts)).toHaveLength(3);
  const asked = receipts.filter(({ decision }) => decision === 'approval_required');
  expect(asked.map(({ cause }) => cause)).toEqual(['impact', 'budget', 'impact']);
});
