import { z } from 'zod';

export async function sha256(data: string | Uint8Array): Promise<string> {
  const bytes = typeof data === 'string' ? new TextEncoder().encode(data) : new Uint8Array(data);
  return z.util.uint8ArrayToHex(new Uint8Array(await crypto.subtle.digest('SHA-256', bytes)));
}
