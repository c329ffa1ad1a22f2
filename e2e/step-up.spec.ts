import { createHash } from 'node:crypto';
import { expect, test } from '@playwright/test';
import { button, expectAccessible, page, panel, person, post, sharePanel, site } from './support/panel-suite';

sharePanel({ envelopes: ['ambit: 1\nname: Bank\nsites: [bank.test]\npasskey_only: true'] });
// Each test goes on with the credentials that the one before has left.
test.describe.configure({ mode: 'serial' });

const BOB = { passphrase: 'correct horse battery' };
let recovery: string;
let device: Awaited<ReturnType<typeof person.plugInAuthenticator>>;

const dialog = () => panel.getByRole('dialog');
const paid = () => site.got('/api/payments').map(({ body }) => JSON.parse(body.toString()).amount);
const lastApprovers = async () =>
  (await person.exportReceipts()).findLast(({ decision }) => decision === 'allow').approvers;

async function pay(amount: string) {
  await post('/api/payments', { amount, currency: 'USD' });
  const card = person.card(`${amount} USD`);
  await expect(card).toContainText('Step-up');
  return card;
}

/** Sends a message as the panel does, but without its dialog. */
const ask = (name: string, data: object): Promise<any> =>
  panel.evaluate(`chrome.runtime.sendMessage(${JSON.stringify({ name, data })})`);

const tickets = (): Promise<{ ticket: string; digest: string }[]> =>
  panel.evaluate(`new Promise((resolve) => {
    indexedDB.open('ambit').onsuccess = ({ target: { result: db } }) => {
      db.transaction('tickets').objectStore('tickets').getAll().onsuccess = ({ target }) =>
        resolve(target.result.sort((a, b) => a.number - b.number).map(({ id, digest }) => ({ ticket: id, digest })));
    };
  })`);

async function signed(shown: object, userVerification = 'required') {
  const { challenge, credentials } = (await ask('approve', shown)).demand;
  const allowCredentials = credentials.map(({ id }: any) => ({ id, type: 'public-key' }));
  const { id, response }: any = await panel.evaluate(`navigator.credentials.get({
    publicKey: PublicKeyCredential.parseRequestOptionsFromJSON(${JSON.stringify({ challenge, allowCredentials, userVerification })}),
  }).then((credential) => credential.toJSON())`);
  return { challenge, given: [{ type: 'passkey', id, ...response }] };
}

test('with nothing enrolled, step-up is a second confirmation, unless a passkey is demanded', async () => {
  const card = await pay('11.25');
  expect((await ask('approve', (await tickets())[0])).error).toContain('second confirmation');
  await person.approve(card);
  await expect.poll(paid).toEqual(['11.25']);
  expect(await lastApprovers()).toEqual([{ method: 'confirmation', name: null }]);

  await page.goto(`http://bank.test:${site.port}/`);
  await expect(await pay('12.25')).toContainText('demands a passkey');
  await expect(button(person.cards(), 'Approve')).toHaveCount(0);
  await expectAccessible();
  expect((await ask('approve', { ...(await tickets())[0], confirmed: true })).error).toContain(
    'needs a passkey',
  );
  expect(paid()).toEqual(['11.25']);
});

test('a passkey sends once, and its receipt shows what it signed', async () => {
  device = await person.plugInAuthenticator();
  recovery = (await person.enrol('Alice'))!;
  const card = await pay('21.25');
  const [{ ticket, digest }] = await tickets();
  await person.openDialog(card, 'Approve');
  await expect(dialog()).toContainText('21');
  await expectAccessible();
  await panel.keyboard.press('Escape');
  await expect(dialog()).toHaveCount(0);
  expect(paid()).toEqual([]);

  await person.approveWith(card, 'passkey');
  await expect.poll(paid).toEqual(['21.25']);
  const [{ method, name, assertion }] = await lastApprovers();
  expect([method, name]).toEqual(['passkey', 'Alice']);
  expect(assertion.subject).toContain(`${ticket} ${digest}`);
  expect(JSON.parse(Buffer.from(assertion.clientDataJSON, 'base64url').toString()).challenge).toBe(
    createHash('sha256').update(`${assertion.nonce} ${assertion.subject}`).digest('base64url'),
  );
});

test('no proof, one for another ticket, a replayed one and an unverified one all fail', async () => {
  await pay('31.25');
  await pay('32.25');
  const [first, second] = await tickets();
  const refusal = async (data: object) => (await ask('approve', data)).error;

  expect(await refusal({ ...first, confirmed: true })).toContain('needs a passkey');
  expect((await ask('approveGroup', { tickets: [first, second] })).error).toContain('Approved 0 of 2');

  const forFirst = await signed(first);
  expect(await refusal({ ...second, proofs: forFirst })).toContain('for something else');
  expect(await refusal({ ...first, proofs: forFirst })).toContain('has been used');
  const { challenge } = (await ask('approve', second)).demand;
  expect(await refusal({ ...second, proofs: { ...forFirst, challenge } })).toMatch(/refused.*challenge/);

  await device.setVerifies(false);
  const unverified = await signed(first, 'discouraged');
  await device.setVerifies(true);
  expect(await refusal({ ...first, proofs: unverified })).toMatch(/refused.*verif/i);
  await expect(person.cards()).toHaveCount(2);
  expect(paid()).toEqual([]);

  const proofs = await signed(first);
  expect((await ask('approve', { ...first, proofs })).ok).toBe(true);
  await expect.poll(paid).toEqual(['31.25']);
  await expect(person.cards()).toHaveCount(1);
  await pay('31.25');
  expect(await refusal({ ...(await tickets())[1], proofs })).toContain('has been used');
  await expect(person.cards()).toHaveCount(2);
  expect(paid()).toEqual(['31.25']);
});

test('a second person enrols a passphrase, which serves except where a passkey is demanded', async () => {
  expect(await person.enrol('Bob', { ...BOB, proof: 'passkey' })).toBeNull();
  await person.openDialog(await pay('41.25'), 'Approve');
  await person.prove({ passphrase: 'incorrect horse' });
  await expect(dialog()).toContainText('not the passphrase of Bob');
  await expectAccessible();
  expect(paid()).toEqual([]);
  await person.prove(BOB);
  await expect.poll(paid).toEqual(['41.25']);
  expect(await lastApprovers()).toEqual([{ method: 'passphrase', name: 'Bob' }]);

  await page.goto(`http://bank.test:${site.port}/`);
  await person.openDialog(await pay('42.25'), 'Approve');
  await expect(dialog().getByLabel('Passphrase')).toHaveCount(0);
  await person.prove('passkey');
  await expect.poll(paid).toEqual(['41.25', '42.25']);
});

test('a critical action takes two people', async () => {
  await post('/api/account/delete', {});
  await person.openDialog(person.card('Needs two people'), 'Approve');
  await person.prove('passkey');
  await expect(dialog()).toContainText('Alice has answered');
  await expect(button(dialog(), 'Use passkey')).toHaveCount(0);
  await expectAccessible();
  expect(site.got('/api/account/delete')).toHaveLength(0);
  await person.prove(BOB);
  await expect.poll(() => site.got('/api/account/delete').length).toBe(1);
  expect((await lastApprovers()).map(({ name }: any) => name)).toEqual(['Alice', 'Bob']);
});

test('the recovery code removes a lost credential, and is replaced', async () => {
  await person.open('Settings');
  const approvers = panel.getByRole('region', { name: 'Approvers' });
  await button(approvers, 'Use a passphrase').click();
  await expectAccessible();
  await button(approvers, 'Remove').first().click();
  await person.prove({ recovery: recovery.toLowerCase() });
  await expect(panel.getByRole('dialog', { name: 'Your recovery code' })).not.toContainText(recovery);
  await expectAccessible();
  await button(dialog(), 'I have saved it').click();
  await expect(approvers).not.toContainText('Alice');

  await button(approvers, 'Remove').click();
  await person.prove({ recovery });
  await expect(dialog()).toContainText('not the recovery code');
  await button(dialog(), 'Cancel').click();
  const changes = (await person.exportReceipts()).filter(({ event }) => event === 'credential_changed');
  expect(changes.map(({ summary, approvers }) => `${summary} by ${approvers[0].method}`)).toEqual([
    'Added a passkey for Alice by click',
    'Added a passphrase for Bob by passkey',
    'Removed the passkey of Alice by recovery',
  ]);
});
