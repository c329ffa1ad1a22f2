import { agreedAmount } from '@/lib/action/facts/amount';
import {
  audienceOf,
  cleanRecipients,
  countItems,
  excerpt,
  joinValues,
  label,
  type Arguments,
} from '@/lib/action/facts/facts';
import { parseRecipients } from '@/lib/action/facts/recipients';
import { declaredFinding, type Finding } from '@/lib/action/finding';
import type { Field } from '@/lib/action/parse/fields';
import { isSecretKey, MASK, maskSegments } from '@/lib/action/secrets/mask';
import { sayAmount, sayList } from '@/lib/action/summary/spoken';
import { matchesName, type PackMatch } from './match';

export function packFinding({ pack, endpoint, exact }: PackMatch): Finding {
  const unverified = pack.verified_live ? '' : ' (not verified live)';
  const because = `The ${pack.name} site pack${unverified} ${exact ? 'names this endpoint' : 'names an endpoint like it'}`;
  const found = declaredFinding(endpoint.kind, endpoint.verbs ?? [], because);
  return {
    ...found,
    impactClass: endpoint.impact_class ?? found.impactClass,
    saferRoute: endpoint.safer_route,
    signIn: endpoint.sign_in,
  };
}

/** The facts from the fields that the endpoint names, over those that were inferred. */
export function packArguments({ endpoint }: PackMatch, fields: Field[], inferred: Arguments): Arguments {
  const { facts = {}, verbs = [] } = endpoint;
  const named = (...patterns: (string | undefined)[]): Field[] =>
    fields.filter(
      ({ name, value }) => value !== '' && patterns.some((pattern) => pattern && matchesName(pattern, name)),
    );
  const listed = [
    ...new Set(named(...(facts.recipients ?? [])).flatMap(({ value }) => parseRecipients(value))),
  ];
  const recipients = facts.recipients
    ? cleanRecipients(listed.length > 0 ? listed : null)
    : inferred.recipients;
  return {
    ...inferred,
    recipients,
    audience:
      endpoint.audience ?? (endpoint.kind === 'high' ? audienceOf(verbs, recipients, fields) : 'self'),
    ...(facts.amount && { amount: agreedAmount(named(facts.amount), named(facts.currency)) }),
    ...(facts.payee && { payee: joinValues(named(facts.payee)) }),
    ...(facts.role && { role: joinValues(named(facts.role)) }),
    ...(facts.items && { items: countAll(named(facts.items)) }),
    ...(facts.subject && { subject: excerpt(named(facts.subject)[0]?.value) }),
    ...(facts.text && { text: excerpt(named(facts.text)[0]?.value) }),
  };
}

function countAll(fields: Field[]): number | null {
  // `*` selects a whole folder, of unknown size.
  if (fields.length === 0 || fields.some(({ value }) => value.includes('*'))) return null;
  return fields.reduce((sum, { value }) => sum + countItems(value), 0);
}

/** Fills `{name}` from the facts, the path and the fields. Message text and secrets never go in. */
export function fillTemplate(
  template: string,
  match: PackMatch,
  fields: Field[],
  facts: Arguments,
  site: string,
): string {
  const hidden = [match.endpoint.facts?.text, match.endpoint.facts?.subject];
  return template.replace(/\{([^{}]+)\}/g, (_, name: string) => {
    if (name === 'site') return site;
    if (name === 'recipients') return facts.recipients ? sayList(facts.recipients) : 'unknown recipients';
    if (name === 'amount') return sayAmount(facts.amount);
    const parameter = match.parameters.get(name);
    if (parameter !== undefined) return label(maskSegments(parameter.split('/')).join('/'));
    const given = fields.filter((field) => field.name === name && field.value !== '');
    if (hidden.includes(name) || given.some(({ key }) => isSecretKey(key))) return MASK;
    return given.length > 0 ? sayList([...new Set(given.map(({ value }) => value))].map(label)) : '?';
  });
}
