import {
  type ChangeKind,
  type EnvelopeEdit,
  type EnvelopeVersion,
  MAX_ENVELOPES,
  type StoredEnvelope,
} from '@/lib/messages/envelopes';
import { type Change, classifyChange, kindOf } from '@/lib/policy/change';
import { keyOf, missingFrom } from '@/lib/policy/changes/difference';
import type { Envelope } from '@/lib/policy/envelope';
import { controlEntry } from '@/lib/receipts/entries';
import type { Approver, Entry } from '@/lib/receipts/receipt';

interface Step {
  id: string;
  old: StoredEnvelope | undefined;
  next: Envelope | null;
  kind: ChangeKind;
}

/** A change to the envelopes, checked and classed. Edits that change nothing have no step. */
export interface Plan {
  before: Envelope[];
  after: Envelope[];
  change: Change;
  steps: Step[];
}

export function planOf(stored: readonly StoredEnvelope[], edits: readonly EnvelopeEdit[]): Plan {
  const byId = new Map(stored.map((each) => [each.id, each]));
  const result = new Map(stored.map(({ id, envelope }) => [id, envelope]));
  if (new Set(edits.map(({ id }) => id)).size < edits.length)
    throw new Error('A change can name each envelope only once.');
  for (const { id, base, envelope } of edits) {
    const old = byId.get(id);
    if (base !== (old?.revision ?? 0)) {
      const what = old ? `“${old.envelope.name}” was changed` : 'This envelope was deleted';
      throw new Error(`${what} elsewhere since you opened it, so nothing was saved.`);
    }
    if (envelope) result.set(id, envelope);
    else result.delete(id);
  }
  const before = stored.map(({ envelope }) => envelope);
  const after = [...result.values()];
  if (after.length > MAX_ENVELOPES) throw new Error(`Ambit keeps ${MAX_ENVELOPES} envelopes at most.`);
  const names = new Set<string>();
  for (const { name } of after) {
    if (names.has(name)) throw new Error(`There is already an envelope named “${name}”.`);
    names.add(name);
  }

  const change = classifyChange(before, after);
  const steps = edits
    .map(({ id, envelope }) => ({ id, old: byId.get(id), next: envelope }))
    .filter(({ old, next }) => keyOf(old?.envelope ?? null) !== keyOf(next))
    .map((step) => {
      const own = [step.old?.envelope.name, step.next?.name];
      return { ...step, kind: kindOf(change.differences.filter(({ envelope }) => own.includes(envelope))) };
    });
  return { before, after, change, steps };
}

export function receiptsFor(
  { steps }: Plan,
  source: EnvelopeVersion['source'],
  approvers: Approver[],
  waiting: { before: Envelope[]; after: Envelope[] },
): Entry[] {
  const entry = (summary: string, { sites }: Envelope): Entry =>
    controlEntry('policy_changed', summary, { site: sites[0] ?? null, approvers });
  const saved = steps.map(({ old, next, kind }) => {
    const envelope = next ?? old!.envelope;
    const verb = next ? (old ? 'Changed' : 'Added') : 'Deleted';
    const when = source === 'launch' ? ' at launch' : '';
    return entry(
      `${verb} the envelope “${envelope.name}”${when} (${kind === 'breaking' ? 'widening and narrowing' : kind})`,
      envelope,
    );
  });
  const named = new Set([...waiting.after, ...steps.map(({ next }) => next)].map((each) => each?.name));
  return [
    ...saved,
    ...missingFrom(waiting.before, waiting.after).map((each) =>
      entry(`The envelope “${each.name}” waits for step-up, and only its restrictions apply`, each),
    ),
    ...waiting.before
      .filter(({ name }) => !named.has(name))
      .map((each) => entry(`Discarded the waiting envelope “${each.name}”`, each)),
  ];
}
