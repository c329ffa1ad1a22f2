import { z } from 'zod';

export const Hash = z.string().regex(/^[0-9a-f]{64}$/);

/** The `prev` of the first receipt. */
export const GENESIS = '0'.repeat(64);

// The last character of each has spare bits. They must be zero, or one value would have several spellings.
export const PublicKey = z.string().regex(/^[\w-]{42}[AEIMQUYcgkosw048]$/);
const Signature = z.string().regex(/^[\w-]{85}[AQgw]$/);

export const Seal = z.object({
  /** The signer's Ed25519 public key, in base64url. */
  key: PublicKey,
  /** SHA-256 of the canonical JSON of every other field but `signature`. */
  hash: Hash,
  /** Ed25519 over the 64 ASCII characters of `hash`, in base64url. */
  signature: Signature,
});
export type Seal = z.infer<typeof Seal>;
