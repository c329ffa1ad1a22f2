import { isoBase64URL, toHash } from '@simplewebauthn/server/helpers';
import canonicalize from 'canonicalize';
import { CHALLENGE_MS } from '@/lib/messages/step-up';

const MAX_OPEN = 50;

/** What a proof approves. It is worth nothing for any other subject. */
export interface Subject {
  /** Enters the receipt. For a ticket, its id and digest. */
  id: string;
  /** Shown to the approver. */
  text: string;
  /** Any JSON that says what else is approved. Only its hash enters the receipt. */
  terms: unknown;
}

/** The challenge is the SHA-256 of these two, joined by a space, so a receipt shows what a passkey signed. */
export interface Binding {
  nonce: string;
  subject: string;
}

export const randomText = (bytes: number): string =>
  isoBase64URL.fromBuffer(crypto.getRandomValues(new Uint8Array(bytes)));

const hashOf = async (text: string): Promise<string> => isoBase64URL.fromBuffer(await toHash(text));

const nameOf = async ({ id, terms }: Subject): Promise<string> =>
  `${id} ${await hashOf(canonicalize(terms) ?? '')}`;

/** Open challenges live in memory only: a worker that restarts asks again. */
export class Challenges {
  private readonly open = new Map<string, Binding & { at: number }>();

  async issue(subject: Subject): Promise<string> {
    const binding = { nonce: randomText(32), subject: await nameOf(subject) };
    const challenge = await hashOf(`${binding.nonce} ${binding.subject}`);
    this.open.set(challenge, { ...binding, at: Date.now() });
    for (const oldest of [...this.open.keys()].slice(0, -MAX_OPEN)) this.open.delete(oldest);
    return challenge;
  }

  /** Uses the challenge up, whatever comes of it. */
  async take(challenge: string, subject: Subject): Promise<Binding> {
    const issued = this.open.get(challenge);
    this.open.delete(challenge);
    if (!issued || Math.abs(Date.now() - issued.at) > CHALLENGE_MS)
      throw new Error('That proof has been used, or came too late. Give it again.');
    if (issued.subject !== (await nameOf(subject))) throw new Error('That proof was for something else.');
    return { nonce: issued.nonce, subject: issued.subject };
  }
}
