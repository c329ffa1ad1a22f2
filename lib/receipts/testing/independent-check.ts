import { createHash, createPublicKey, verify } from 'node:crypto';
import canonicalize from 'canonicalize';

/** Checks an export by the steps in docs/receipts.md, with none of the code that wrote it. */
export function firstFault(lines: any[]): string | null {
  if (lines.at(-1)?.type !== 'checkpoint') return 'no checkpoint';
  const key = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x: lines[0].key } });
  let previous = '0'.repeat(64);
  for (const [index, { hash, signature, ...content }] of lines.entries()) {
    const linked =
      content.type === 'checkpoint'
        ? content.last_seq === index && content.last_hash === previous
        : content.seq === index + 1 && content.prev === previous;
    if (!linked) return `line ${index + 1}: link`;
    if (createHash('sha256').update(canonicalize(content)!).digest('hex') !== hash)
      return `line ${index + 1}: hash`;
    if (!verify(null, Buffer.from(hash), key, Buffer.from(signature, 'base64url')))
      return `line ${index + 1}: signature`;
    previous = hash;
  }
  return null;
}
