import canonicalize from 'canonicalize';
import type { Seal } from './seal';

const bytesOf = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);

const hex = (buffer: ArrayBuffer): string =>
  Array.from(new Uint8Array(buffer), (byte) => byte.toString(16).padStart(2, '0')).join('');

export const base64url = (buffer: ArrayBuffer): string =>
  btoa(String.fromCharCode(...new Uint8Array(buffer)))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');

export const fromBase64 = (text: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (letter) => letter.charCodeAt(0));

/** A profile's keys. The private ones cannot be extracted, even by the extension. */
export interface Keys {
  /** Ed25519, in base64url. */
  publicKey: string;
  signing: CryptoKey;
  digest: CryptoKey;
}

const sha256 = async (text: string): Promise<string> =>
  hex(await crypto.subtle.digest('SHA-256', bytesOf(text)));

/** Adds one more text to a digest of several. The first starts from 64 zeros. */
export const fold = (digest: string, text: string): Promise<string> => sha256(digest + text);

export async function generateKeys(): Promise<Keys> {
  const pair = await crypto.subtle.generateKey('Ed25519', false, ['sign', 'verify']);
  return {
    publicKey: base64url(await crypto.subtle.exportKey('raw', pair.publicKey)),
    signing: pair.privateKey,
    digest: await crypto.subtle.generateKey({ name: 'HMAC', hash: 'SHA-256' }, false, ['sign']),
  };
}

export async function keyedDigest(keys: Keys, text: string): Promise<string> {
  return hex(await crypto.subtle.sign('HMAC', keys.digest, bytesOf(text)));
}

export async function seal<T extends object>(fields: T, keys: Keys): Promise<T & Seal> {
  // RFC 8785 has no form for half a surrogate pair, which cutting a page's text can leave.
  const content = JSON.parse(JSON.stringify({ ...fields, key: keys.publicKey }), (_name, value: unknown) =>
    typeof value === 'string' ? value.toWellFormed() : value,
  ) as T & { key: string };
  const hash = await sha256(canonicalize(content) ?? '');
  const signature = base64url(await crypto.subtle.sign('Ed25519', keys.signing, bytesOf(hash)));
  return { ...content, hash, signature };
}

/** A chain has one signer for long stretches, and importing a key costs as much as using it. */
let lastSigner: { key: string; imported: Promise<CryptoKey> } | undefined;

/** Which part of a seal does not hold, if any. */
export async function brokenPart({
  hash,
  signature,
  ...content
}: Seal): Promise<'hash' | 'signature' | null> {
  const { key } = content;
  if ((await sha256(canonicalize(content) ?? '')) !== hash) return 'hash';
  if (lastSigner?.key !== key)
    lastSigner = {
      key,
      imported: crypto.subtle.importKey('raw', fromBase64(key), 'Ed25519', true, ['verify']),
    };
  const signer = await lastSigner.imported;
  return (await crypto.subtle.verify('Ed25519', signer, fromBase64(signature), bytesOf(hash)))
    ? null
    : 'signature';
}
