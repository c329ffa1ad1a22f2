import canonicalize from 'canonicalize';

/** A short label (FNV-1a) that changes when the value does. It proves nothing. */
export function fingerprint(value: object): string {
  const text = canonicalize(value) ?? '';
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}
