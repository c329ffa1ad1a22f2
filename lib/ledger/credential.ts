import { z } from 'zod';

/** What is kept of a passphrase or a recovery code: PBKDF2-SHA-256, in base64url. */
export const Verifier = z.object({ salt: z.string(), iterations: z.number().int(), hash: z.string() });
export type Verifier = z.infer<typeof Verifier>;

const Enrolled = z.object({ version: z.literal(1), id: z.string(), name: z.string(), createdAt: z.number() });

const Passkey = Enrolled.extend({
  type: z.literal('passkey'),
  /** A COSE key, in base64url. */
  publicKey: z.string(),
  counter: z.number(),
});
export type Passkey = z.infer<typeof Passkey>;

const Passphrase = Enrolled.extend({
  type: z.literal('passphrase'),
  verifier: Verifier,
  /** Wrong guesses in a row, and when the last was made. */
  misses: z.number().int(),
  missedAt: z.number(),
});
export type Passphrase = z.infer<typeof Passphrase>;

export const Credential = z.discriminatedUnion('type', [Passkey, Passphrase]);
export type Credential = z.infer<typeof Credential>;
