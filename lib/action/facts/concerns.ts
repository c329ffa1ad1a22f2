import type { Facts } from '@/lib/action/action';
import { UNFAMILIAR, type Finding } from '@/lib/action/finding';
import { isSecretKey, MASK, maskJsonText, maskLinks, maskText } from '@/lib/action/secrets/mask';
import { label } from './facts';

const MAX_CONCERNS = 8;

/** Why an action may be more than it looks. A doubt about its name matters only if nothing else explains it. */
export function concernsOf(findings: [Finding, ...Finding[]]): NonNullable<Facts['concerns']> {
  const concerns = new Map<string, string | null>();
  for (const { kind, doubt, doubted } of findings) {
    if (kind !== 'unknown' || doubt === undefined || concerns.has(doubt)) continue;
    if (doubted) concerns.set(doubt, maskedValue(doubted));
    else if (findings[0].kind === 'unknown' && doubt !== UNFAMILIAR.nothing) concerns.set(doubt, null);
  }
  return [...concerns].slice(0, MAX_CONCERNS).map(([doubt, value]) => ({ doubt: maskText(doubt), value }));
}

function maskedValue({ key, parent, value }: NonNullable<Finding['doubted']>): string | null {
  if (value === '') return null;
  return [key, parent].some(isSecretKey) ? MASK : label(maskLinks(maskJsonText(value.slice(0, 1000))));
}
