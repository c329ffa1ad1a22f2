import { z } from 'zod';

export const PASSPHRASE_LENGTH = { min: 10, max: 1000 };
export const MAX_NAME_LENGTH = 60;

/** How long a challenge can be answered: enough to fetch a second person. */
export const CHALLENGE_MS = 5 * 60_000;

const Encoded = z.base64url().max(20_000);

/** An approver's credential, as the panel may know it. */
export const CredentialLabel = z.object({
  id: z.string(),
  type: z.enum(['passkey', 'passphrase']),
  name: z.string(),
});
export type CredentialLabel = z.infer<typeof CredentialLabel>;

/** The worker's answer to a message that lacks its proof. The panel collects it, and sends the message again. */
export const Demand = z.object({
  challenge: Encoded,
  /** What the proof will approve, in a person's words. */
  text: z.string(),
  people: z.number(),
  /** The credentials that would serve. */
  credentials: z.array(CredentialLabel),
  /** Whether the recovery code would serve too. */
  recovery: z.boolean(),
  /** Why the last proof was refused. */
  problem: z.string().nullable(),
});
export type Demand = z.infer<typeof Demand>;

export const Assertion = z.object({
  id: Encoded,
  clientDataJSON: Encoded,
  authenticatorData: Encoded,
  signature: Encoded,
});
export type Assertion = z.infer<typeof Assertion>;

export const Attestation = z.object({ id: Encoded, clientDataJSON: Encoded, attestationObject: Encoded });
export type Attestation = z.infer<typeof Attestation>;

const Typed = z.string().max(PASSPHRASE_LENGTH.max);

export const Proof = z.discriminatedUnion('type', [
  Assertion.extend({ type: z.literal('passkey') }),
  z.object({ type: z.literal('passphrase'), id: z.string(), passphrase: Typed }),
  z.object({ type: z.literal('recovery'), code: Typed }),
]);
export type Proof = z.infer<typeof Proof>;

export const Proofs = z.object({ challenge: Encoded, given: z.array(Proof).max(2) });
export type Proofs = z.infer<typeof Proofs>;

export const Enrolment = z.discriminatedUnion('type', [
  Attestation.extend({ type: z.literal('passkey'), challenge: Encoded }),
  z.object({ type: z.literal('passphrase'), passphrase: Typed }),
]);
export type Enrolment = z.infer<typeof Enrolment>;

/** Names that differ only in case, accents, width, spacing or punctuation are one person's. */
export function personOf(name: string): string {
  return name
    .normalize('NFKD')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]|\p{Default_Ignorable_Code_Point}/gu, '');
}

export function countPeople(credentials: readonly { name: string }[]): number {
  return new Set(credentials.map(({ name }) => personOf(name))).size;
}
