import { keyOf } from '@/lib/policy/changes/difference';
import type { Envelope } from '@/lib/policy/envelope';
import type { EnvelopeEdit, StoredEnvelope } from './envelopes';

/** `name`, numbered if it is taken. */
export function freeName(name: string, taken: ReadonlySet<string>): string {
  let free = name;
  for (let count = 2; taken.has(free); count++) free = `${name.slice(0, 90)} (${count})`;
  return free;
}

/** The edits that bring in envelopes from files. Each replaces the one of its name, unless they are the same. */
export function editsFor(stored: readonly StoredEnvelope[], given: readonly Envelope[]): EnvelopeEdit[] {
  const byName = new Map(stored.map((each) => [each.envelope.name, each]));
  const taken = new Set<string>();
  return given.flatMap((incoming) => {
    const name = freeName(incoming.name, taken);
    taken.add(name);
    const old = byName.get(name);
    // A file that names no web site keeps the sites that the person chose for it.
    const sites = incoming.sites.length > 0 ? incoming.sites : (old?.envelope.sites ?? []);
    const envelope = { ...incoming, name, sites };
    if (old && keyOf(old.envelope) === keyOf(envelope)) return [];
    return { id: old?.id ?? crypto.randomUUID(), base: old?.revision ?? 0, envelope };
  });
}
