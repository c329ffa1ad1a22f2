import { Mutex } from 'async-mutex';
import type { Credential, Passphrase } from '@/lib/ledger/credential';
import { readShelf, readValue } from '@/lib/ledger/database';
import type { Ledger } from '@/lib/ledger/ledger';
import { messageOf } from '@/lib/messages/errors';
import { countPeople, type Demand, type Proof, type Proofs } from '@/lib/messages/step-up';
import { type Approver, BY_CLICK } from '@/lib/receipts/receipt';
import { type Binding, Challenges, type Subject } from './challenges';
import { checkAssertion } from './passkey';
import { matches, tidyCode, tidyPassphrase, waitMs } from './secrets';

export interface Need {
  people?: 1 | 2;
  passkeyOnly?: boolean;
  /** Whether the recovery code serves. It does only for changing credentials. */
  recovery?: boolean;
}

/** The message lacks its proof. The panel gets the demand. */
export class ProofNeeded extends Error {
  constructor(readonly demand: Demand) {
    super(demand.problem ?? 'This needs a passkey or a passphrase.');
  }
}

/** Checks that enrolled people stand behind one subject. A proof never carries over to the next. */
export class StepUp {
  readonly challenges = new Challenges();
  private readonly mutex = new Mutex();

  constructor(private readonly ledger: Ledger) {}

  /** Who approved. With nothing enrolled, and one person enough, that is a plain click. */
  verify(subject: Subject, proofs: Proofs | undefined, need: Need = {}): Promise<Approver[]> {
    return this.whenProved(subject, proofs, need, (approvers) => Promise.resolve(approvers));
  }

  /** One at a time, `then` included, so that guesses cannot outrun their count, nor a proof its credential. */
  whenProved<T>(
    subject: Subject,
    proofs: Proofs | undefined,
    need: Need,
    then: (approvers: Approver[]) => Promise<T>,
  ): Promise<T> {
    return this.mutex.runExclusive(() => this.approversOf(subject, proofs, need).then(then));
  }

  private async approversOf(subject: Subject, proofs: Proofs | undefined, need: Need): Promise<Approver[]> {
    const { people = 1, passkeyOnly = false, recovery = false } = need;
    const enrolled = await readShelf('credentials');
    if (enrolled.length === 0 && people === 1 && !passkeyOnly) return BY_CLICK;
    const usable = enrolled.filter(({ type }) => type === 'passkey' || !passkeyOnly);
    if (countPeople(usable) < people) {
      const means = passkeyOnly ? 'a passkey' : 'a passkey or a passphrase';
      throw new Error(
        `This needs ${people === 2 ? `two people, each with ${means}` : means}. Enrol in Settings.`,
      );
    }

    let problem: string | null = null;
    try {
      if (proofs) return await this.checkAll(subject, proofs, usable, { people, recovery });
    } catch (error) {
      problem = messageOf(error);
    }
    throw new ProofNeeded({
      challenge: await this.challenges.issue(subject),
      text: subject.text,
      people,
      credentials: usable.map(({ id, type, name }) => ({ id, type, name })),
      recovery,
      problem,
    });
  }

  private async checkAll(
    subject: Subject,
    { challenge, given }: Proofs,
    usable: Credential[],
    { people, recovery }: Need,
  ): Promise<Approver[]> {
    const binding = await this.challenges.take(challenge, subject);
    if (given.length !== people) throw new Error(`This needs ${people === 2 ? 'two proofs' : 'one proof'}.`);
    const approvers: Approver[] = [];
    for (const proof of given) {
      approvers.push(
        proof.type === 'recovery' && recovery
          ? await checkRecovery(proof.code)
          : await this.check(proof, usable, challenge, binding),
      );
    }
    if (countPeople(approvers.map(({ name }) => ({ name: name ?? '' }))) < given.length)
      throw new Error('Both proofs are from the same person.');
    const phrases = given.flatMap((proof) =>
      proof.type === 'passphrase' ? tidyPassphrase(proof.passphrase) : [],
    );
    if (new Set(phrases).size < phrases.length)
      throw new Error('One passphrase cannot count for two people.');
    return approvers;
  }

  private async check(
    proof: Proof,
    usable: Credential[],
    challenge: string,
    binding: Binding,
  ): Promise<Approver> {
    const credential = usable.find(({ id }) => 'id' in proof && id === proof.id);
    if (proof.type === 'passphrase' && credential?.type === 'passphrase') {
      await this.checkPassphrase(credential, proof.passphrase);
      return { method: 'passphrase', name: credential.name };
    }
    if (proof.type !== 'passkey' || credential?.type !== 'passkey')
      throw new Error('That credential cannot approve this.');
    await this.store({ ...credential, counter: await checkAssertion(credential, proof, challenge) });
    const { id, clientDataJSON, authenticatorData, signature } = proof;
    const { name, publicKey } = credential;
    const assertion = { id, publicKey, clientDataJSON, authenticatorData, signature, ...binding };
    return { method: 'passkey', name, assertion };
  }

  private async checkPassphrase(credential: Passphrase, typed: string): Promise<void> {
    const now = Date.now();
    // A clock that was set back must not lengthen the wait.
    if (credential.missedAt > now) await this.store((credential = { ...credential, missedAt: now }));
    const seconds = Math.ceil(waitMs(credential, now) / 1000);
    if (seconds > 0) {
      const wait = seconds > 90 ? `${Math.ceil(seconds / 60)} minutes` : `${seconds} s`;
      throw new Error(`Too many wrong passphrases. Try again in ${wait}.`);
    }
    // The guess is counted first, so that stopping the worker halfway does not make it a free one.
    await this.store({ ...credential, misses: credential.misses + 1, missedAt: now });
    if (!(await matches(tidyPassphrase(typed), credential.verifier)))
      throw new Error(`That is not the passphrase of ${credential.name}.`);
    await this.store({ ...credential, misses: 0 });
  }

  private store(credential: Credential): Promise<void> {
    return this.ledger.commit({ credentials: { [credential.id]: credential } });
  }
}

/** The code has 125 random bits, so guesses need no count. */
async function checkRecovery(typed: string): Promise<Approver> {
  const verifier = await readValue('recovery');
  if (!verifier || !(await matches(tidyCode(typed), verifier)))
    throw new Error('That is not the recovery code.');
  return { method: 'recovery', name: null };
}
