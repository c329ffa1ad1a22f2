import type { Verb } from '@/lib/action/action';
import { describeBudget, describeComposition, describeRule, describeSites } from '@/lib/policy/describe';
import type { Envelope, Rule } from '@/lib/policy/envelope';
import { STEP_OF } from '@/lib/policy/ladder';
import { EVERY_SITE } from '@/lib/policy/sites';
import type { Decision } from '@/lib/policy/verdict';
import type { Exported } from './constraints';
import { DETAIL_TYPE } from './rfc9396';

export { toAmbitYaml } from './ambit';

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
const location = (site: string): string => (site === EVERY_SITE ? site : `https://${site}`);

/** What neither AARS nor RFC 9396 has a place for. */
function lostEverywhere(envelope: Envelope): string[] {
  return [
    `The ${envelope.extends} preset`,
    Object.keys(envelope.auto_up_to).length > 0 && 'How far each kind of action may go unasked',
    envelope.sensitivity && `The ${envelope.sensitivity} marking`,
    envelope.expires && `The expiry, ${envelope.expires}`,
    envelope.files && 'What it says of downloads and uploads',
    envelope.websockets && 'What it says of WebSockets',
    envelope.trust && 'Trust from past approvals',
    envelope.passkey_only && 'The demand for a passkey',
    envelope.self_declared && 'That it only tightens',
    ...envelope.budgets.map((budget) => `The budget: ${describeBudget(budget)}`),
  ].filter((item) => typeof item === 'string');
}

const lostRule = (rule: Rule): string => `The rule: ${describeRule(rule)}`;

/** A manifest has one entry for each verb, so several rules become the strictest of their results. */
function entryFor(rules: readonly Rule[], lost: string[]): object {
  const [rule] = rules as [Rule];
  const worst = rules
    .flatMap(({ decision, otherwise }) => [decision, otherwise ?? decision])
    .reduce<Decision>((a, b) => (STEP_OF[b] > STEP_OF[a] ? b : a), 'allow');
  if (worst !== 'allow' && (rules.length > 1 || (rule.decision !== 'allow' && rule.otherwise))) {
    lost.push(...rules.map((merged) => `${lostRule(merged)} (exported as ${worst})`));
    return { decision: worst };
  }
  lost.push(...rules.slice(1).map(lostRule));
  if (rule.otherwise) lost.push(`What happens otherwise, in the rule: ${describeRule(rule)}`);
  if (rule.up_to) lost.push(`The highest class, in the rule: ${describeRule(rule)}`);
  const decision = rule.when && rule.decision === 'allow' ? 'conditional' : rule.decision;
  return { decision, conditions: rule.when, description: describeRule(rule) };
}

export function toAarsManifest(envelope: Envelope): Exported {
  const [site, ...otherSites] = envelope.sites;
  const lost = lostEverywhere(envelope);
  if (otherSites.length > 0) lost.push(`Every site but the first: ${describeSites(otherSites)}`);
  const verbs = new Set<Verb>(envelope.rules.map(({ verb }) => verb));
  const actions = [...verbs].map(
    (verb) =>
      [
        verb,
        entryFor(
          envelope.rules.filter((rule) => rule.verb === verb),
          lost,
        ),
      ] as const,
  );
  const manifest = {
    aars_version: '0.1',
    resource: site === undefined ? `urn:ambit:${encodeURIComponent(envelope.name)}` : location(site),
    default_decision:
      envelope.extends === 'read-only' ? 'deny' : (envelope.default_decision ?? 'conditional'),
    actions: Object.fromEntries(actions),
    composition_rules: envelope.composition,
    metadata: { name: envelope.name },
  };
  return { text: json(manifest), lost };
}

/** The details only permit, so a verb that another rule restricts is left out. */
export function toAuthorizationDetails(envelope: Envelope): Exported {
  const lost = lostEverywhere(envelope);
  if (envelope.default_decision) lost.push('The decision for changes that no rule covers');
  lost.push(...envelope.composition.map((rule) => `The rule: ${describeComposition(rule)}`));
  const details = envelope.rules.flatMap((rule) => {
    const restricted = envelope.rules.some(
      (other) =>
        other.verb === rule.verb && (other.decision !== 'allow' || (other !== rule && other.otherwise)),
    );
    if (restricted || rule.otherwise || rule.up_to)
      lost.push(restricted ? lostRule(rule) : `Part of the rule: ${describeRule(rule)}`);
    if (restricted) return [];
    return {
      type: DETAIL_TYPE,
      locations: envelope.sites.map(location),
      actions: [rule.verb],
      constraints: rule.when,
    };
  });
  return { text: json(details), lost };
}
