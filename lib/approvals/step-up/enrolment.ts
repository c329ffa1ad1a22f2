import type { Credential } from '@/lib/ledger/credential';
import { readShelf } from '@/lib/ledger/database';
import type { Ledger } from '@/lib/ledger/ledger';
import type { PanelReply, PanelRequest } from '@/lib/messages/panel';
import { type Enrolment, PASSPHRASE_LENGTH, personOf } from '@/lib/messages/step-up';
import { controlEntry } from '@/lib/receipts/entries';
import type { Approver } from '@/lib/receipts/receipt';
import { randomText, type Subject } from './challenges';
import { readAttestation } from './passkey';
import { newRecoveryCode, tidyCode, tidyPassphrase, verifierOf } from './secrets';
import type { StepUp } from './step-up';

const MAX_CREDENTIALS = 20;
const NEW_PASSKEY: Subject = { id: 'new passkey', text: '', terms: null };

interface Keepers {
  ledger: Ledger;
  stepUp: StepUp;
}

type Changed = PanelReply<'enrol'>;

export const passkeyChallenge = ({ stepUp }: Keepers): Promise<string> =>
  stepUp.challenges.issue(NEW_PASSKEY);

async function credentialOf(stepUp: StepUp, name: string, enrolment: Enrolment): Promise<Credential> {
  const common = { version: 1 as const, name, createdAt: Date.now() };
  if (enrolment.type === 'passphrase') {
    const verifier = await verifierOf(tidyPassphrase(enrolment.passphrase));
    return { ...common, type: 'passphrase', id: randomText(16), verifier, misses: 0, missedAt: 0 };
  }
  await stepUp.challenges.take(enrolment.challenge, NEW_PASSKEY);
  return { ...common, type: 'passkey', ...(await readAttestation(enrolment, enrolment.challenge)) };
}

/** The first credential brings a recovery code, and a code that has been used is replaced. */
async function change(
  ledger: Ledger,
  credentials: Record<string, Credential | null>,
  summary: string,
  approvers: Approver[],
): Promise<Changed> {
  const before = await readShelf('credentials');
  const noneLeft = before.every(({ id }) => id in credentials) && !Object.values(credentials).some(Boolean);
  const due = before.length === 0 || approvers.some(({ method }) => method === 'recovery');
  const recoveryCode = due && !noneLeft ? newRecoveryCode() : null;
  const recovery = recoveryCode === null ? null : await verifierOf(tidyCode(recoveryCode));
  await ledger.commit({
    credentials,
    values: due || noneLeft ? { recovery } : {},
    receipts: [controlEntry('credential_changed', summary, { approvers })],
  });
  return { recoveryCode };
}

export async function enrol(
  { ledger, stepUp }: Keepers,
  { name, enrolment, proofs }: PanelRequest<'enrol'>,
): Promise<Changed> {
  const { type } = enrolment;
  if (personOf(name) === '') throw new Error('The name needs a letter or a digit.');
  if (type === 'passphrase' && [...tidyPassphrase(enrolment.passphrase)].length < PASSPHRASE_LENGTH.min)
    throw new Error(`A passphrase needs at least ${PASSPHRASE_LENGTH.min} characters.`);
  if ((await readShelf('credentials')).length >= MAX_CREDENTIALS)
    throw new Error(`${MAX_CREDENTIALS} credentials are the limit. Remove one first.`);

  // The hash of the terms can enter a receipt, so a passphrase stays out of them.
  const terms = { name, type, id: type === 'passkey' ? enrolment.id : null };
  const subject = { id: 'enrol', text: `Add a ${type} for ${name}`, terms };
  return stepUp.whenProved(subject, proofs, { recovery: true }, async (approvers) => {
    const credential = await credentialOf(stepUp, name, enrolment);
    if ((await readShelf('credentials')).some(({ id }) => id === credential.id))
      throw new Error('That passkey is enrolled already.');
    return change(ledger, { [credential.id]: credential }, `Added a ${type} for ${name}`, approvers);
  });
}

export async function removeCredential(
  { ledger, stepUp }: Keepers,
  { id, proofs }: PanelRequest<'removeCredential'>,
): Promise<Changed> {
  const credential = (await readShelf('credentials')).find((each) => each.id === id);
  if (!credential) throw new Error('That credential has been removed already.');
  const what = `the ${credential.type} of ${credential.name}`;
  const subject = { id: 'remove credential', text: `Remove ${what}`, terms: id };
  return stepUp.whenProved(subject, proofs, { recovery: true }, (approvers) =>
    change(ledger, { [id]: null }, `Removed ${what}`, approvers),
  );
}
