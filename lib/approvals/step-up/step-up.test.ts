import 'fake-indexeddb/auto';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { database, readShelf, readValue } from '@/lib/ledger/database';
import { Ledger } from '@/lib/ledger/ledger';
import { CHALLENGE_MS, type Demand, type Proof, type Proofs } from '@/lib/messages/step-up';
import { enrol, removeCredential } from './enrolment';
import { type Need, ProofNeeded, StepUp } from './step-up';

const SUBJECT = { id: 'T-1 digest', text: 'Pay', terms: {} };
const PHRASE = 'crème brûlée for two';
let keepers: { ledger: Ledger; stepUp: StepUp };

async function startWorker() {
  const ledger = await Ledger.open();
  keepers = { ledger, stepUp: new StepUp(ledger) };
}

/** Sends once for the demand, and again with the proofs. */
async function proving<T>(send: (proofs?: Proofs) => Promise<T>, ...given: Proof[]) {
  const error = await send().catch((error: unknown) => error);
  expect(error).toBeInstanceOf(ProofNeeded);
  return send({ challenge: (error as { demand: Demand }).demand.challenge, given });
}

const verify = (need: Need, ...given: Proof[]) =>
  proving((proofs) => keepers.stepUp.verify(SUBJECT, proofs, need), ...given);
const adding = (name: string, passphrase: string) => (proofs?: Proofs) =>
  enrol(keepers, { name, enrolment: { type: 'passphrase', passphrase }, proofs });
const by = async (name: string, passphrase: string): Promise<Proof> => {
  const { id } = (await readShelf('credentials')).find((each) => each.name === name)!;
  return { type: 'passphrase', id, passphrase };
};

let code: string;
beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  // The real function with fewer rounds, which these tests do not depend on.
  const derive = crypto.subtle.deriveBits.bind(crypto.subtle);
  vi.spyOn(crypto.subtle, 'deriveBits').mockImplementation((method: any, ...rest) =>
    derive({ ...method, iterations: 1 }, ...rest),
  );
  await database.delete({ disableAutoOpen: false });
  await startWorker();
  code = (await adding('Zoë Ng', PHRASE)()).recoveryCode!;
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

it('takes a passphrase however it was composed, and stores neither it nor the recovery code', async () => {
  expect(await verify({}, await by('Zoë Ng', `${PHRASE.normalize('NFD')} `))).toEqual([
    { method: 'passphrase', name: 'Zoë Ng' },
  ]);
  const stored = JSON.stringify([await readShelf('credentials'), await readValue('recovery')]);
  expect(stored).toContain('"iterations":600000');
  expect(stored).not.toMatch(new RegExp(`for two|${code.slice(0, 5)}`));
});

it('counts wrong guesses across restarts, also when they come at once, and then refuses the right one too', async () => {
  const wrong = await by('Zoë Ng', 'not the passphrase');
  const guesses = await Promise.all([1, 2, 3, 4, 5].map(() => verify({}, wrong).catch(String)));
  expect(guesses.map((guess) => /Too many/.test(guess as string))).toEqual([false, false, false, true, true]);
  await startWorker();
  await expect(verify({}, await by('Zoë Ng', PHRASE))).rejects.toThrow('Try again in 15 s');
  vi.advanceTimersByTime(15_000);
  await expect(verify({}, wrong)).rejects.toThrow('not the passphrase');
  vi.setSystemTime(Date.now() - 86_400_000);
  await expect(verify({}, wrong)).rejects.toThrow('Try again in 30 s');
  vi.advanceTimersByTime(30_000);
  expect(await verify({}, await by('Zoë Ng', PHRASE))).toHaveLength(1);
});

it('refuses a proof that is late, for other terms, or empty', async () => {
  const right = await by('Zoë Ng', PHRASE);
  const { stepUp } = keepers;
  const late = (proofs?: Proofs) => (
    proofs && vi.advanceTimersByTime(CHALLENGE_MS + 1),
    stepUp.verify(SUBJECT, proofs)
  );
  await expect(proving(late, right)).rejects.toThrow('too late');
  const wider = (proofs?: Proofs) => stepUp.verify({ ...SUBJECT, terms: { grant: !!proofs } }, proofs);
  await expect(proving(wider, right)).rejects.toThrow('for something else');
  await expect(verify({})).rejects.toThrow('one proof');
});

it('lets neither a passphrase stand for a passkey, nor the recovery code for an approval', async () => {
  await expect(keepers.stepUp.verify(SUBJECT, undefined, { passkeyOnly: true })).rejects.toThrow('Enrol');
  await expect(verify({}, { type: 'recovery', code })).rejects.toThrow('cannot approve');
});

it('counts two people only for two names and two passphrases', async () => {
  const zoe = await by('Zoë Ng', PHRASE);
  await proving(adding('ZOE\u200B  ng.', 'another passphrase'), zoe);
  await expect(keepers.stepUp.verify(SUBJECT, undefined, { people: 2 })).rejects.toThrow('two people');
  await proving(adding('Bob', PHRASE), zoe);
  await proving(adding('陳', 'a third passphrase'), zoe);

  await expect(verify({ people: 2 }, zoe)).rejects.toThrow('two proofs');
  await expect(verify({ people: 2 }, zoe, zoe)).rejects.toThrow('same person');
  await expect(verify({ people: 2 }, zoe, await by('ZOE\u200B  ng.', 'another passphrase'))).rejects.toThrow(
    'same person',
  );
  await expect(verify({ people: 2 }, zoe, await by('Bob', PHRASE))).rejects.toThrow('One passphrase');
  expect(await verify({ people: 2 }, zoe, await by('陳', 'a third passphrase'))).toHaveLength(2);
});

it('replaces a recovery code that was used, and drops it with the last credential', async () => {
  const typed = code.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o');
  const { recoveryCode } = await proving(adding('Bob', 'another passphrase'), {
    type: 'recovery',
    code: typed,
  });
  expect(recoveryCode).toMatch(/^(\w{5}-){4}\w{5}$/);
  await expect(proving(adding('Eve', PHRASE), { type: 'recovery', code })).rejects.toThrow(
    'not the recovery code',
  );

  const bob = await by('Bob', 'another passphrase');
  for (const { id } of (await readShelf('credentials')).sort((a, b) => b.name.localeCompare(a.name)))
    expect(await proving((proofs) => removeCredential(keepers, { id, proofs }), bob)).toEqual({
      recoveryCode: null,
    });
  expect(await readValue('recovery')).toBeUndefined();
});

it('names what is wrong with an enrolment', async () => {
  await expect(adding(' - ', PHRASE)()).rejects.toThrow('needs a letter');
  await expect(adding('Bob', 'short      ')()).rejects.toThrow('at least 10');
});
