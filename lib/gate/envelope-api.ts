import type { ChangePreview, EnvelopeEdit } from '@/lib/messages/envelopes';
import { budgetStatus } from '@/lib/policy/budgets';
import type { Envelope } from '@/lib/policy/envelope';
import { metersFor } from '@/lib/policy/envelope-set';
import { proposeEnvelope } from '@/lib/policy/proposals';
import type { BudgetStatus } from '@/lib/policy/verdict';
import type { Parts } from './parts';

export async function previewChange(
  { envelopes, recent }: Parts,
  edits: EnvelopeEdit[],
): Promise<ChangePreview> {
  const { change, before, after, digest, needsStepUp } = await envelopes.plan(edits);
  const { kind, differences } = change;
  return { kind, differences, digest, needsStepUp, ...(await recent.compare(before, after)) };
}

/** The budgets that apply to an address, or those of the envelope of that name. */
export function meters({ standing }: Parts, of: { url: string } | { envelope: string }): BudgetStatus[] {
  const { envelopes, history } = standing;
  if ('url' in of) return metersFor(of.url, envelopes, history, Date.now());
  const compiled = [...envelopes.bySite.values()].flat().find(({ name }) => name === of.envelope);
  return compiled?.budgets.map((budget) => budgetStatus(budget, '0', history, Date.now())) ?? [];
}

export async function proposal({ envelopes, ledger }: Parts, id: string): Promise<Envelope> {
  const observing = envelopes.find(id);
  if (!observing) throw new Error('That envelope has been deleted.');
  return proposeEnvelope(observing, await ledger.history(Date.now()));
}
