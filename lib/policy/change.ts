import { keyOf, narrows, widens, type Difference, type Note } from './changes/difference';
import { budgetChanges, expiryChanges, guardChanges, ladderChanges } from './changes/field-changes';
import { ruleChanges } from './changes/rule-changes';
import { describeSites } from './describe';
import type { Envelope } from './envelope';
import { DEFAULT_ENVELOPE } from './envelope-set';
import { CONFIDENTIAL_SITES } from './sensitivity';
import { overlaps } from './sites';

export type { Difference };

export interface Change {
  /** AARS §35. A `breaking` change narrows some things and widens others. */
  kind: 'compatible' | 'narrowing' | 'widening' | 'breaking';
  /** Whether it may allow something that was not allowed before, and so needs step-up. */
  widens: boolean;
  differences: Difference[];
}

/** The person's envelopes that share a host with `sites`. */
function around(sites: readonly string[], envelopes: readonly Envelope[]): Envelope[] {
  return envelopes.filter(
    (other) => !other.self_declared && other.sites.some((a) => sites.some((b) => overlaps(a, b))),
  );
}

/** What changes for `sites` when `envelope` starts to cover them, against whatever applied there before. */
function arrival(envelope: Envelope, sites: string[], before: readonly Envelope[]): Note[] {
  if (envelope.self_declared) return [narrows(`The site’s own manifest applies to ${describeSites(sites)}`)];
  const peers = around(sites, before);
  const blank = { ...DEFAULT_ENVELOPE, sites };
  const arrived = { ...envelope, sites };
  // A displaced envelope keeps its rules and its own budgets, and loses its preset and risk envelope.
  const displaced = [blank, ...peers].flatMap((old) => [
    ...ladderChanges(old, arrived),
    ...budgetChanges({ ...old, budgets: [] }, arrived),
  ]);
  const permissions = peers.flatMap(({ rules }) => rules).some(({ decision }) => decision === 'allow');
  return [
    ...displaced,
    ...ruleChanges([], envelope.rules, [envelope, ...peers]),
    ...guardChanges(blank, arrived),
    ...(permissions
      ? [narrows(`Wider envelopes’ permissions may no longer reach ${describeSites(sites)}`)]
      : []),
  ];
}

function departure(envelope: Envelope, sites: string[], after: readonly Envelope[]): Note[] {
  if (envelope.self_declared)
    return [widens(`The site’s own manifest no longer applies to ${describeSites(sites)}`)];
  const blank = { ...DEFAULT_ENVELOPE, sites };
  const left = { ...envelope, sites };
  // A request falls under its page's envelope too, so a lenient one anywhere may now be the most specific.
  const lenient = after.find((other) =>
    arrival(other, other.sites, []).some(({ effect }) => effect === 'widens'),
  );
  return [
    ...[blank, ...around(sites, after)].flatMap((next) => ladderChanges(left, next)),
    ...budgetChanges(left, blank),
    ...ruleChanges(envelope.rules, [], [envelope]),
    ...guardChanges(left, blank),
    ...(lenient
      ? [widens(`The permissions of “${lenient.name}” may now reach ${describeSites(sites)}`)]
      : []),
  ];
}

/** Sites marked confidential together may pass data to each other, which an earlier marking may have held. */
function joining(next: Envelope, before: readonly Envelope[]): Note[] {
  const several = next.sites.length > 1 || next.sites.some((site) => site.startsWith('*.'));
  if (next.sensitivity !== 'confidential' || next.self_declared || !several) return [];
  const marked = before.filter(({ sensitivity }) => sensitivity === 'confidential');
  const together = marked.some(
    ({ sites, self_declared: declared }) => !declared && next.sites.every((site) => sites.includes(site)),
  );
  const held = [...CONFIDENTIAL_SITES, ...marked.flatMap(({ sites }) => sites)];
  if (together || !held.some((a) => next.sites.some((b) => overlaps(a, b)))) return [];
  return [widens(`Data may pass between ${describeSites(next.sites)} unasked`)];
}

function edit(
  old: Envelope,
  next: Envelope,
  before: readonly Envelope[],
  after: readonly Envelope[],
): Note[] {
  const added = next.sites.filter((site) => !old.sites.includes(site));
  const dropped = old.sites.filter((site) => !next.sites.includes(site));
  const about = (lead: string, notes: Note[]): Note[] =>
    notes.length > 0
      ? notes.map((note) => ({ ...note, text: `${lead}: ${note.text}` }))
      : [{ effect: 'none', text: lead }];
  const others = before.filter((other) => other !== old);

  return [
    ...(old.name === next.name ? [] : about(`It is renamed from “${old.name}”`, [])),
    ...(added.length > 0 ? about(`Now covers ${describeSites(added)}`, arrival(next, added, others)) : []),
    ...(dropped.length > 0
      ? about(`No longer covers ${describeSites(dropped)}`, departure(old, dropped, after))
      : []),
    ...ladderChanges(old, next),
    ...ruleChanges(old.rules, next.rules, [next, ...around(next.sites, after)]),
    ...budgetChanges(old, next),
    ...guardChanges(old, next),
    ...expiryChanges(old, next),
  ];
}

/** Classes a change to the whole set of envelopes, and lists its differences in a person's words. */
export function classifyChange(before: readonly Envelope[], after: readonly Envelope[]): Change {
  const gone = new Set(before);
  const pairs = new Map<Envelope, Envelope>();
  const identities = [keyOf, ({ name }: Envelope) => name, ({ sites }: Envelope) => sites.join()];
  for (const identity of identities) {
    const unpaired = new Map([...gone].map((old) => [`${!old.self_declared} ${identity(old)}`, old]));
    for (const next of after) {
      const old = unpaired.get(`${!next.self_declared} ${identity(next)}`);
      if (old && !pairs.has(next) && gone.delete(old)) pairs.set(next, old);
    }
  }

  const differences = new Map<string, Difference>();
  const list = ({ name }: Envelope, notes: Note[]): void => {
    for (const note of notes) differences.set(keyOf([name, note]), { envelope: name, ...note });
  };
  for (const next of after) {
    const old = pairs.get(next);
    list(next, joining(next, before));
    if (old) list(next, keyOf(old) === keyOf(next) ? [] : edit(old, next, before, after));
    else
      list(next, [
        { effect: 'none', text: `Added for ${describeSites(next.sites)}` },
        ...arrival(next, next.sites, before),
      ]);
  }
  for (const old of gone)
    list(old, [{ effect: 'none', text: 'Deleted' }, ...departure(old, old.sites, after)]);

  const all = [...differences.values()];
  return { kind: kindOf(all), widens: all.some(({ effect }) => effect === 'widens'), differences: all };
}

export function kindOf(differences: readonly Difference[]): Change['kind'] {
  const has = (effect: Note['effect']): boolean => differences.some((note) => note.effect === effect);
  if (has('widens')) return has('narrows') ? 'breaking' : 'widening';
  return has('narrows') ? 'narrowing' : 'compatible';
}
