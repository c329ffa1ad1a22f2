import { isoBase64URL } from '@simplewebauthn/server/helpers';
import type { Passphrase, Verifier } from '@/lib/ledger/credential';
import { randomText } from './challenges';

/** OWASP's figure for PBKDF2-SHA-256. Each verifier keeps its own, so it can grow. */
const ITERATIONS = 600_000;

const FREE_MISSES = 3;
const FIRST_WAIT_MS = 15_000;
const LONGEST_WAIT_MS = 60 * 60_000;

/** Crockford's base 32, which has no letters that look like digits. */
const CODE_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CODE_LENGTH = 25;

/** Keyboards differ in how they compose a letter, and a paste often brings a space along. */
export const tidyPassphrase = (typed: string): string => typed.normalize('NFKC').trim();

export const tidyCode = (typed: string): string =>
  typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');

export function newRecoveryCode(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(CODE_LENGTH));
  const letters = [...bytes].map((byte) => CODE_ALPHABET[byte % CODE_ALPHABET.length]).join('');
  return letters.replace(/.{5}(?!$)/g, '$&-');
}

async function derive(secret: string, salt: string, iterations: number): Promise<string> {
  const bytes = new TextEncoder().encode(secret);
  const key = await crypto.subtle.importKey('raw', bytes, 'PBKDF2', false, ['deriveBits']);
  const method = { name: 'PBKDF2', hash: 'SHA-256', salt: isoBase64URL.toBuffer(salt), iterations };
  return isoBase64URL.fromBuffer(new Uint8Array(await crypto.subtle.deriveBits(method, key, 256)));
}

export async function verifierOf(secret: string): Promise<Verifier> {
  const salt = randomText(16);
  return { salt, iterations: ITERATIONS, hash: await derive(secret, salt, ITERATIONS) };
}

export async function matches(secret: string, { salt, iterations, hash }: Verifier): Promise<boolean> {
  return (await derive(secret, salt, iterations)) === hash;
}

/** How long the next guess must wait. It doubles with each miss. */
export function waitMs({ misses, missedAt }: Passphrase, now: number): number {
  if (misses < FREE_MISSES) return 0;
  const wait = Math.min(FIRST_WAIT_MS * 2 ** (misses - FREE_MISSES), LONGEST_WAIT_MS);
  return Math.max(0, missedAt + wait - now);
}
