import type { Action, Facts, Verb } from '@/lib/action/action';
import { siteOf } from '@/lib/action/site';
import { VERBS } from '@/lib/action/verbs';

export type Changes = Partial<Omit<Action, 'facts' | 'page'>> & {
  facts?: Partial<Facts>;
  page?: string | null;
};

/** A vouched action with one verb, as `classify` would give it, made by an agent from the site's own page. */
export function action(verb: Verb | 'unknown' | 'noise', url: string, changes: Changes = {}): Action {
  const verbs = verb === 'unknown' || verb === 'noise' ? [] : [verb];
  const profile = VERBS[verbs[0] ?? 'read'];
  const impactClass = verb === 'unknown' ? 'IC-3' : profile.usual;
  const usualKind = impactClass === 'IC-0' ? 'read' : impactClass === 'IC-2' ? 'write' : 'high';
  const kind = verb === 'unknown' || verb === 'noise' ? verb : usualKind;
  const { pathname, search } = new URL(url);
  const { page = url, facts, ...rest } = changes;
  return {
    kind,
    verbs,
    highVerbs: kind === 'high' ? verbs : [],
    domain: profile.domain,
    level: profile.level,
    impactClass,
    vector: {
      read: 'none',
      write: 'none',
      execute: 'none',
      external: 'none',
      transaction: 'none',
      delegation: 'none',
      persistence: 'none',
    },
    modifiers: {
      technicalReversibility: profile.undo[0],
      effectiveReversibility: profile.undo[1],
      idempotency: 'unknown',
      openWorld: 'closed',
      blastRadius: { resources: null, subjects: null },
      sensitivity: 'unknown',
      privilege: 'user',
      duration: 'transient',
      persistence: 'none',
      confidence: 'inferred',
    },
    facts: {
      target: null,
      recipients: null,
      audience: 'unknown',
      amount: null,
      payee: null,
      role: null,
      items: null,
      bytesOut: pathname.length + search.length,
      secrets: [],
      subject: null,
      text: null,
      ...facts,
    },
    summary: `${verb} on ${siteOf(url)}`,
    evidence: [],
    saferRoute: null,
    signIn: false,
    channel: 'fetch',
    url,
    site: siteOf(url),
    page: page === null ? null : { url: page, site: siteOf(page) },
    agentActed: true,
    resource: `${siteOf(url)}${pathname}`,
    shape: `POST ${siteOf(url)}${pathname}`,
    vouchedBy: 'confirmation',
    ...rest,
  };
}

export const pay = (value: string, currency: string | null = 'USD', changes: Changes = {}): Action =>
  action('transact', 'https://shop.test/pay', {
    ...changes,
    facts: { amount: { value, currency }, ...changes.facts },
  });

export const mail = (recipients: string[] | null, changes: Changes = {}): Action =>
  action('communicate', 'https://mail.test/send', { ...changes, facts: { recipients, ...changes.facts } });

export const visit = (url: string, page: string | null = null): Action =>
  action('read', url, { channel: 'navigation', page });
