import type { Action, Verb } from '@/lib/action/action';
import { usualClass } from '@/lib/action/impact';
import { DAY, HOUR, MINUTE, type Conditions } from './envelope';
import { fingerprint } from './fingerprint';
import { describeGrant, Grant } from './grant';
import { mayOffer, sampleOf } from './sample';
import { hostOf, patternOf } from './sites';

/** From the narrowest: this resource, this kind of request, or the whole site. */
export const GRANT_SCOPES = ['resource', 'shape', 'site'] as const;
export type GrantScope = (typeof GRANT_SCOPES)[number];

export const GRANT_LIFETIMES = {
  '10m': 10 * MINUTE,
  '1h': HOUR,
  run: DAY,
  '1d': DAY,
  '7d': 7 * DAY,
  '30d': 30 * DAY,
};
export type GrantLifetime = keyof typeof GRANT_LIFETIMES;

function issue(terms: Omit<Grant, 'version' | 'id'>): Grant {
  return Grant.parse({ version: 1, id: `G-${terms.createdAt.toString(36)}-${fingerprint(terms)}`, ...terms });
}

/** A grant for actions like this one, going no further than it did; `null` if none can be offered. */
export function grantFrom(
  action: Action,
  scope: GrantScope,
  lifetime: GrantLifetime,
  now: number,
): Grant | null {
  const sample = sampleOf(action);
  if (!mayOffer(sample) || hostOf(action.url) === null) return null;
  const { verbs, when, impactClass } = sample;
  const graver = verbs.some((verb) => impactClass > usualClass(verb));
  return issue({
    createdAt: now,
    expiresAt: now + GRANT_LIFETIMES[lifetime],
    endsWithRun: lifetime === 'run',
    sites: [patternOf(action.url)],
    verbs,
    when,
    // The class is a ceiling both ways: approving a move to the trash does not cover deleting for good.
    ...(impactClass !== 'IC-5' && (graver || action.kind === 'high') && { up_to: impactClass }),
    ...(scope === 'shape' && { shape: action.shape }),
    ...(scope === 'resource' && {
      resource: { id: action.resource, label: action.facts.target ?? 'this item' },
    }),
  });
}

/** What a card can offer, each with the sentence to show before it is saved. */
export function grantOptions(
  action: Action,
  lifetime: GrantLifetime,
  now: number,
): { scope: GrantScope; grant: Grant; sentence: string }[] {
  return GRANT_SCOPES.flatMap((scope) => {
    const grant = grantFrom(action, scope, lifetime, now);
    return grant ? { scope, grant, sentence: describeGrant(grant) } : [];
  });
}

/** Authorises an unattended run in advance. It goes by the clock, since the run may not have begun. */
export function advanceGrant(
  terms: { sites: string[]; verbs: Verb[]; when?: Conditions },
  lifetime: Exclude<GrantLifetime, 'run'>,
  now: number,
): Grant {
  const { sites, verbs, when = {} } = terms;
  return issue({
    createdAt: now,
    expiresAt: now + GRANT_LIFETIMES[lifetime],
    endsWithRun: false,
    sites,
    verbs,
    when,
  });
}
