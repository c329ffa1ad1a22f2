import type { Facts } from '@/lib/action/action';
import { UNFAMILIAR, type Doubted, type Finding } from '@/lib/action/finding';
import { isSecretKey, MASK, maskJsonText, maskText, maskUrlForCard } from '@/lib/action/secrets/mask';
import { label } from './facts';

const MAX_CONCERNS = 8;
const MAX_VALUES = 4;
const MAX_READ = 1000;

/** Why an action may be more than it looks. A doubt about its name matters only if nothing else explains it. */
export function concernsOf(findings: [Finding, ...Finding[]]): NonNullable<Facts['concerns']> {
  const concerns = new Map<string, Doubted[]>();
  for (const { kind, doubt, doubted = [] } of findings) {
    if (kind !== 'unknown' || doubt === undefined) continue;
    if (doubted.length > 0 || (findings[0].kind === 'unknown' && doubt !== UNFAMILIAR.nothing))
      concerns.set(doubt, concerns.get(doubt)?.concat(doubted) ?? doubted);
  }
  return [...concerns]
    .slice(0, MAX_CONCERNS)
    .map(([doubt, fields]) => ({ doubt: maskText(doubt), ...valuesOf(fields) }));
}

/** Every value is shown or counted, so that a harmless one cannot stand in for the rest. */
function valuesOf(fields: Doubted[]): { values: string[]; more: number } {
  const seen = new Set(['']);
  const given = fields.filter(({ value }) => !seen.has(value) && seen.add(value));
  const keys = new Set<string>();
  // Nor can many values of one field crowd out another field.
  const firsts = given.filter(({ key }) => !keys.has(key) && keys.add(key));
  const shown = [...new Set([...firsts, ...given])].slice(0, MAX_VALUES);
  const values = given
    .filter((field) => shown.includes(field))
    .map((field) => (field.key === fields[0]?.key ? '' : `${label(field.key)}: `) + maskedValue(field));
  return { values, more: given.length - values.length };
}

function maskedValue({ key, parent, value }: Doubted): string {
  if ([key, parent].some(isSecretKey)) return MASK;
  const start = value.slice(0, MAX_READ);
  return label(/^(https?:\/)?\/\S*$/.test(start) ? maskUrlForCard(start) : maskJsonText(start));
}
