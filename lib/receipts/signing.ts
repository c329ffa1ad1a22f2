import canonicalize from 'canonicalize';
import { z } from 'zod';
import { sha256 } from '@/lib/action/digest';
import type { Seal } from './seal';

const bytesOf = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);

export const base64url = (buffer: ArrayBuffer): string =>
  z.util.uint8ArrayToBase64url(new Uint8Array(buffer));

/** A profile's keys. The private ones cannot be extracted, even by the extension. */
export interface Keys {
  /** Ed25519, in base64url. */
  publicKey: string;
  signing: CryptoKey;
  digest: CryptoKey;
}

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
  return z.util.uint8ArrayToHex(new Uint8Array(await crypto.subtle.sign('HMAC', keys.digest, bytesOf(text))));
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

export const importPublicKey = (key: string): Promise<CryptoKey> =>
  crypto.subtle.importKey('raw', z.util.base64urlToUint8Array(key), 'Ed25519', true, ['verify']);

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
  if (lastSigner?.key !== key) lastSigner = { key, imported: importPublicKey(key) };
  const signer = await lastSigner.imported;
  return (await crypto.subtle.verify(
    'Ed25519',
    signer,
    z.util.base64urlToUint8Array(signature),
    bytesOf(hash),
  ))
    ? null
    : 'signature';
}
