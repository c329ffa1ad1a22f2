import { Verb } from '@/lib/action/action';
import { Envelope, type Rule } from '@/lib/policy/envelope';
import { fieldsOf, note, readConstraints, readLocations, type Imported, type Unmapped } from './constraints';
import { fail, quote, type Node } from './document';
import { child, items, lookUp, text } from './fields';

/** The profile of AARS §17. */
export const DETAIL_TYPE = 'agiright_agent_action';

/** RFC 9396 `authorization_details` as envelopes: one for each set of locations, with a rule for each action. */
export function readDetails(details: readonly Node[]): Imported {
  const unmapped: Unmapped[] = [];
  const bySites = new Map<string, { sites: string[]; rules: Rule[] }>();
  for (const detail of details) {
    const field = (key: string): Node => child(detail, key) ?? fail(detail, `"${key}" is missing`);
    const type = text(field('type'));
    if (!lookUp(type, [DETAIL_TYPE])) {
      unmapped.push(note(field('type'), `Ambit reads details of type ${DETAIL_TYPE}, not ${quote(type)}`));
      continue;
    }
    const locations = items(field('locations'));
    if (locations.length === 0) fail(field('locations'), 'name at least one location');
    const sites = readLocations(locations, unmapped);
    const limits = fieldsOf(detail)
      .filter(({ key }) => !lookUp(key, ['type', 'locations', 'actions']))
      .flatMap((limit) => (lookUp(limit.key, ['constraints']) ? fieldsOf(limit) : [limit]));
    const { when, untestable } = readConstraints(limits);
    unmapped.push(...untestable);

    const envelope = bySites.get(sites.join()) ?? { sites, rules: [] };
    bySites.set(sites.join(), envelope);
    for (const action of items(field('actions'))) {
      const verb = lookUp(text(action), Verb.options);
      if (!verb) unmapped.push(note(action, `${quote(text(action))} is not an AARS verb`));
      else if (untestable.length === 0)
        envelope.rules.push({ verb, ...(when && { when }), decision: 'allow' });
    }
  }
  const envelopes = [...bySites.values()].map(({ sites, rules }) =>
    Envelope.parse({
      ambit: 1,
      name: (sites.join(', ') || 'Authorization details').slice(0, 100),
      sites,
      rules,
    }),
  );
  return { envelopes, unmapped };
}
