import { z } from 'zod';
import { UnreadableFile } from './lines';
import { PublicKey } from './seal';
import { base64url, importPublicKey } from './signing';

export const MAX_KEY_BYTES = 4096;

/** As PEM, which OpenSSL and most libraries read. */
export async function publicKeyFile(key: string): Promise<string> {
  const bytes = new Uint8Array(await crypto.subtle.exportKey('spki', await importPublicKey(key)));
  return `-----BEGIN PUBLIC KEY-----\n${z.util.uint8ArrayToBase64(bytes)}\n-----END PUBLIC KEY-----\n`;
}

const Jwk = z.object({ crv: z.literal('Ed25519'), x: PublicKey });

/** Reads PEM, a JSON Web Key, or a receipt's `key` by itself. */
export async function readPublicKey(file: string): Promise<string> {
  const text = file.trim();
  try {
    if (text.startsWith('{')) return Jwk.parse(JSON.parse(text)).x;
    const pem = /-----BEGIN PUBLIC KEY-----([^-]+)-----END/.exec(text)?.[1];
    if (!pem) return PublicKey.parse(text);
    const spki = z.util.base64ToUint8Array(pem.replace(/\s/g, ''));
    const imported = await crypto.subtle.importKey('spki', spki, 'Ed25519', true, ['verify']);
    return base64url(await crypto.subtle.exportKey('raw', imported));
  } catch {
    throw new UnreadableFile('it is not an Ed25519 public key. Save one from Activity, under Verify');
  }
}
