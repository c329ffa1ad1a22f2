import canonicalize from 'canonicalize';

export interface Difference {
  envelope: string;
  /** `widens` wherever it cannot be shown that nothing more is allowed. */
  effect: 'widens' | 'narrows' | 'none';
  text: string;
}

export type Note = Omit<Difference, 'envelope'>;

export const widens = (text: string): Note => ({ effect: 'widens', text });
export const narrows = (text: string): Note => ({ effect: 'narrows', text });

export const keyOf = (value: unknown): string => canonicalize(value) ?? '';

/** The items that `others` does not have. */
export function missingFrom<T>(others: readonly T[], items: readonly T[]): T[] {
  const keys = new Set(others.map(keyOf));
  return items.filter((item) => !keys.has(keyOf(item)));
}
