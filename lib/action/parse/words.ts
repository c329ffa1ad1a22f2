/** Names are short. The cap keeps the cost of a hostile one constant. */
export const MAX_NAME = 200;

/** The words of a name in any style: `deleteSSHKey`, `delete-ssh-key` and `DELETE_SSH_KEY` give the same. */
export function wordsOf(name: string): string[] {
  return (
    name.slice(0, MAX_NAME).match(/2fa|2FA|[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []
  ).map((word) => word.toLowerCase());
}

export function singular(word: string): string {
  if (/^(ad|ip|vm|dm|pr)s$/.test(word)) return word.slice(0, -1);
  if (word.length < 4 || !word.endsWith('s') || /(ss|us|sis|news|sms|alias|series)$/.test(word)) return word;
  if (word === 'analyses') return 'analysis';
  if (word.endsWith('shelves')) return `${word.slice(0, -3)}f`;
  if (word.endsWith('ies')) return /(cook|mov)ies$/.test(word) ? word.slice(0, -1) : `${word.slice(0, -3)}y`;
  if (/(ab|exc|ho|\b)uses$/.test(word)) return word.slice(0, -1);
  return word.slice(0, /(ss|[^a]us|sh|[^a]ch|x|alias)es$/.test(word) ? -2 : -1);
}

export function isPlural(word: string): boolean {
  return singular(word) !== word;
}

export function setOf(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** Turns `{ group: 'word word' }` into a map from each word to its group. */
export function indexWords<Group extends string>(groups: Record<Group, string>): ReadonlyMap<string, Group> {
  const entries = Object.entries(groups) as [Group, string][];
  return new Map(entries.flatMap(([group, words]) => [...setOf(words)].map((word) => [word, group])));
}

export function decodeSegment(segment: string): string {
  return segment.includes('%')
    ? (new URLSearchParams(`s=${segment.replaceAll('+', '%2B').replaceAll('&', '%26')}`).get('s') ?? segment)
    : segment;
}

/** Whether a path segment names one thing among many, and is no word of the API. */
export function isId(segment: string): boolean {
  if (segment.length > MAX_NAME || /[@/ !]/.test(segment)) return true;
  if (/^[a-z]{2,4}_(?=([a-z]*[A-Z]){4})[A-Za-z]{14,}$/.test(segment)) return true;
  // Letters alone are random when capitals come thick and fast.
  if (!/\d/.test(segment))
    return (
      /^([a-z]{1,8}_)?[A-Za-z]{12,}$/.test(segment) &&
      (segment.match(/[A-Z][a-z]?(?![a-z])/g)?.length ?? 0) >= 3 &&
      !/^[A-Z]+$|[a-z]{5}|[a-z]{3}[A-Z]{2,}[a-z]{2}/.test(segment)
    );
  if (/^[\d,.:_-]+$/.test(segment) || /^[\da-f-]{7,}$/i.test(segment)) return true;
  // Words with a number at the end (`oauth2`, `gen_204`, `deleteV2`) or a numeronym are still words.
  const bare = segment.replace(
    /2fa|oauth2|ec2|s3|p2p|i18n|[vV]\d{1,2}(?![a-z\d])|(?<=[a-z]{3})_?\d{1,3}(?!\w)/gi,
    '',
  );
  return /\d/.test(bare) && !/^[a-z]+(\.[a-z]+\d*)+$/i.test(bare);
}
