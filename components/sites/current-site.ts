import { freeName } from '@/lib/messages/envelope-edits';
import type { EnvelopeEdit, StoredEnvelope } from '@/lib/messages/envelopes';
import { missingFrom } from '@/lib/policy/changes/difference';
import type { Envelope, Preset } from '@/lib/policy/envelope';
import { hostOf, patternOf, patternsFor } from '@/lib/policy/sites';
import { newEnvelope, type TemplateName, TEMPLATES } from '@/lib/policy/templates';

export interface Site {
  pattern: string;
  /** The envelopes that cover it, the most specific first. */
  covering: StoredEnvelope[];
  /** The one that its permissions come from. */
  governing: StoredEnvelope | undefined;
  /** The edit that changes the site's own envelope, or makes it one. */
  edit: (change: (envelope: Envelope) => Envelope) => EnvelopeEdit;
}

export function siteAt(url: string, stored: StoredEnvelope[]): Site {
  const pattern = patternOf(url);
  const covering = [
    ...new Set(
      patternsFor(hostOf(url)).flatMap((each) =>
        stored.filter(({ envelope }) => envelope.sites.includes(each)),
      ),
    ),
  ];
  const governing = covering.find(({ envelope }) => !envelope.self_declared);
  const edit: Site['edit'] = (change) => {
    if (governing?.envelope.sites.includes(pattern))
      return { id: governing.id, base: governing.revision, envelope: change(governing.envelope) };
    // It takes over from a wider envelope, so it starts from that one's risk envelope and not from the default.
    const wider = governing?.envelope;
    const fresh = newEnvelope(wider?.extends ?? 'balanced', pattern);
    const name = freeName(fresh.name, new Set(stored.map(({ envelope }) => envelope.name)));
    const inherited = wider && {
      auto_up_to: wider.auto_up_to,
      default_decision: wider.default_decision,
      expires: wider.expires,
    };
    return { id: crypto.randomUUID(), base: 0, envelope: change({ ...fresh, ...inherited, name }) };
  };
  return { pattern, covering, governing, edit };
}

/** A preset replaces the preset. A template adds to what the person has set, and removes nothing. */
export function applyStart(start: Preset | TemplateName, envelope: Envelope): Envelope {
  const from = newEnvelope(start, '*');
  if (!(start in TEMPLATES)) return { ...envelope, extends: from.extends };
  return {
    ...envelope,
    sensitivity: envelope.sensitivity ?? from.sensitivity,
    auto_up_to: { ...from.auto_up_to, ...envelope.auto_up_to },
    rules: [...envelope.rules, ...missingFrom(envelope.rules, from.rules)],
    budgets: [...envelope.budgets, ...missingFrom(envelope.budgets, from.budgets)],
  };
}
