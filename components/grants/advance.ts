import type { Verb } from '@/lib/action/action';
import { t } from '@/lib/language/messages';
import type { PanelRequest } from '@/lib/messages/panel';
import type { Conditions } from '@/lib/policy/envelope';
import { mailDomain, money, site } from '@/lib/policy/formats/values';
import { readTyped } from '@/lib/policy/typed';

export type Advance = PanelRequest<'authorise'>;

/** The form for an unattended run, as typed. */
export interface AdvanceDraft {
  sites: string;
  verbs: Verb[];
  domains: string;
  amount: string;
  lifetime: Advance['lifetime'];
}

const listIn = (typed: string): string[] => typed.split(/[\s,;，、]+/).filter(Boolean);

function conditionsOf(verb: Verb, { domains, amount }: AdvanceDraft): Conditions {
  if (verb === 'transact') {
    if (!amount.trim()) throw new Error(t('Give the most that one payment may be'));
    return { amount: { lte: readTyped(money, amount) } };
  }
  const listed = verb === 'communicate' ? listIn(domains).map((each) => readTyped(mailDomain, each)) : [];
  return listed.length > 0 ? { recipient_domains: { in: listed } } : {};
}

/** Throws what is missing or wrong. */
export function readAdvance(draft: AdvanceDraft): Advance {
  const sites = [...new Set(listIn(draft.sites).map((each) => readTyped(site, each)))];
  if (sites.length === 0) throw new Error(t('Name a site'));
  if (draft.verbs.length === 0) throw new Error(t('Tick what the agent may do'));
  const permissions = draft.verbs.map((verb) => ({ verb, when: conditionsOf(verb, draft) }));
  return { sites, permissions, lifetime: draft.lifetime };
}
