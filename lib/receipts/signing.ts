import canonicalize from 'canonicalize';

const bytesOf = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);

const hex = (buffer: ArrayBuffer): string =>
  Array.from(new Uint8Array(buffer), (byte) => byte.toString(16).padStart(2, '0')).join('');

const base64url = (buffer: ArrayBuffer): string =>
  btoa(String.fromCharCode(...new Uint8Array(buffer)))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');

/** A profile's keys. The private ones cannot be extracted, even by the extension. */
export interface Keys {
  /** Ed25519, in base64url. */
  publicKey: string;
  signing: CryptoKey;
  digest: CryptoKey;
}

export interface Seal {
  key: string;
  hash: string;
  signature: string;
}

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
  const hash = hex(await crypto.subtle.digest('SHA-256', bytesOf(canonicalize(content) ?? '')));
  const signature = base64url(await crypto.subtle.sign('Ed25519', keys.signing, bytesOf(hash)));
  return { ...content, hash, signature };
}
