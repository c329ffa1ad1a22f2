import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Person } from './support/person';
import { expect, runAmbit, spawnSealed, tempFolder, test } from './support/sealed';
import { startSite } from './support/site';
import { SitesScreen } from './support/sites-screen';

const PASSPHRASE = { passphrase: 'correct horse battery staple' };
const envelope = (...rules: string[]) => `{name: Blog, sites: blog.test, rules: [${rules}]}`;
const NO_DELETING = '{verb: delete, decision: deny}';
const NO_MAIL = '{verb: communicate, decision: deny}';
const PUBLISHING = '{verb: publish, decision: allow}';

test('a bad file stops the launch, and names its line', async () => {
  const file = join(tempFolder(), 'bad.yaml');
  writeFileSync(file, 'sites: blog.test\nextends: strickt\n');
  const { code, stdout, stderr } = await runAmbit([
    'launch',
    '--port',
    '0',
    '--profile',
    tempFolder(),
    '--envelope',
    file,
  ]).exited;
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  expect(stderr).toMatch(/bad\.yaml: line 2: .*Did you mean "strict"/);
});

test('a widening needs step-up, from the command line as from the panel', async () => {
  const site = await startSite();
  const profile = tempFolder();
  async function launch(text: string) {
    const sealed = await spawnSealed({ profile, envelopes: [text] });
    const page = await (await sealed.connectAgent()).newPage();
    await page.goto(`http://blog.test:${site.port}/`);
    const send = (method: string, path: string) =>
      page.evaluate(async ([method, path]) => (await fetch(path, { method })).status, [method, path]);
    return { sealed, send };
  }

  const first = await launch(envelope(NO_DELETING));
  expect(await first.send('DELETE', '/api/posts/1')).toBe(403);
  await new Person(await first.sealed.openPanel()).enrol('Alice', PASSPHRASE);
  await first.sealed.close();

  const { sealed, send } = await launch(envelope(NO_DELETING, NO_MAIL, PUBLISHING));
  expect(sealed.output.stderr).toContain('The envelope "Blog" waits for your step-up');
  const person = new Person(await sealed.openPanel());
  const sites = new SitesScreen(person.panel);
  // With the panel open, only a rule refuses at once.
  expect(await send('POST', '/api/messages/send')).toBe(403);
  const publishing = send('POST', '/api/posts/1/publish');
  await expect(person.cards()).toHaveCount(1);

  await sites.open();
  await sites.button('Review').click();
  await sites.button('Save with step-up').click();
  await person.prove({ passphrase: 'not the right passphrase' });
  await expect(person.panel.getByRole('dialog')).toContainText('not the passphrase of Alice');
  expect(site.received.filter(({ method }) => method !== 'GET')).toEqual([]);
  await person.panel.keyboard.press('Escape');
  await sites.button('Save with step-up').click();
  await person.prove(PASSPHRASE);
  await expect(sites.row('Blog')).toContainText('3 rules');
  await expect(sites.button('Discard')).toHaveCount(0);
  expect(await publishing).toBe(200);

  await sites.edit('Blog');
  await sites.button('Delete envelope').click();
  await expect(sites.button('Delete with step-up')).toBeVisible();
  await sites.edit('Blog');
  await sites.addRule('Paying', 'Is refused');
  await sites.review();
  await sites.save();

  const changes = (await person.exportReceipts()).filter(({ summary }) => summary?.includes('“Blog”'));
  expect(changes.map(({ approvers }) => approvers[0]?.method)).toEqual([
    undefined,
    undefined,
    'passphrase',
    'click',
  ]);
  await sealed.close();
  await site.close();
});
