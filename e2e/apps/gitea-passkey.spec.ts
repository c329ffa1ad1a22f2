import { expect, onlyCard, test } from './support/fixtures';
import { PASSWORD } from './support/stage';

test('Gitea: creating a token needs the passkey', async ({ gitea, person, agent }) => {
  const tokens = async () => (await gitea.api('/users/alice/tokens')).map(({ name }: any) => name);
  const device = await person.plugInAuthenticator();
  await person.enrol('Alice');

  const page = await agent.newPage();
  await page.goto(`${gitea.url}/user/login`);
  await page.getByLabel('Username').fill('alice');
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.getByRole('button', { name: 'Sign In', exact: true }).click();
  await expect(page).toHaveTitle(/Dashboard/);
  await page.goto(`${gitea.url}/user/settings/applications`);
  await page.getByLabel('Token Name').fill('nightly');
  await page.locator('[value="read:repository"]').check();
  await page.getByRole('button', { name: 'Generate Token' }).click();

  const card = await onlyCard(person, /Step-up.*token/i);
  await device.setVerifies(false);
  const dialog = await person.openDialog(card, 'Approve');
  await person.prove('passkey');
  await expect(dialog).toContainText('could not verify you');
  expect(await tokens()).toEqual([]);

  await device.setVerifies(true);
  await person.prove('passkey');
  await expect.poll(tokens).toEqual(['nightly']);
  const approvals = (await person.exportReceipts()).filter(({ cause }) => cause === 'person');
  expect(approvals).toMatchObject([
    { action: 'issue_credential', approvers: [{ method: 'passkey', name: 'Alice' }] },
  ]);
});
