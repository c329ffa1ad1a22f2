import { Dexie, type ObservabilitySet } from 'dexie';
import type { Pack } from '@/lib/action/packs/pack';
import type { DelegationRecord } from '@/lib/delegation/record';
import type { EnvelopeVersion, StoredEnvelope } from '@/lib/messages/envelopes';
import type { Proposal } from '@/lib/messages/proposal';
import type { CredentialLabel } from '@/lib/messages/step-up';
import type { Denial, Ticket } from '@/lib/messages/ticket';
import type { Envelope } from '@/lib/policy/envelope';
import type { Grant } from '@/lib/policy/grant';
import type { Receipt } from '@/lib/receipts/receipt';
import { parseReceipt, readShelf, readValue, table } from './database';
import { readReceipts, receiptsOfAll } from './receipt-queries';
import type { ConfirmedShape } from './shape';

/** Oldest first. */
export async function openTickets(): Promise<Ticket[]> {
  return (await readShelf('tickets')).sort((a, b) => a.number - b.number);
}

/** Oldest first. */
export async function waitingProposals(): Promise<Proposal[]> {
  return (await readValue('proposals'))?.kept.filter(({ state }) => state === 'waiting') ?? [];
}

/** Newest first. */
export async function activeDenials(now: number): Promise<Denial[]> {
  return (await readShelf('denials')).filter(({ until }) => until > now).sort((a, b) => b.until - a.until);
}

/** Oldest first. */
export async function enrolledCredentials(): Promise<CredentialLabel[]> {
  const credentials = (await readShelf('credentials')).sort((a, b) => a.createdAt - b.createdAt);
  return credentials.map(({ id, type, name }) => ({ id, type, name }));
}

/** Newest first. The worker removes those that have ended. */
export async function storedGrants(): Promise<Grant[]> {
  return (await readShelf('grants')).sort((a, b) => b.createdAt - a.createdAt);
}

/** Newest first. */
export async function confirmedShapes(): Promise<ConfirmedShape[]> {
  return (await readShelf('shapes')).sort((a, b) => b.at - a.at);
}

/** The site packs that the person has imported. */
export const ownPacks = (): Promise<Pack[]> => readShelf('packs');

/** Newest first. */
export async function latestReceipts(limit: number): Promise<Receipt[]> {
  const last = (await table('receipts').orderBy('seq').lastKey()) as number | undefined;
  return (await readReceipts((last ?? 0) - limit, Infinity)).reverse();
}

/** Unlike a live query, it reads nothing. Returns a function that stops watching. */
export function watchReceipts(changed: () => void): () => void {
  const listener = (parts: ObservabilitySet): void => {
    if (Object.keys(parts).some((part) => part.includes('/receipts/'))) changed();
  };
  Dexie.on('storagemutated', listener);
  return () => Dexie.on.storagemutated.unsubscribe(listener);
}

export const receiptsOf = (actionId: string): Promise<Receipt[]> => receiptsOfAll([actionId]);

/** By name. */
export async function storedEnvelopes(): Promise<StoredEnvelope[]> {
  return (await readShelf('envelopes')).sort((a, b) => a.envelope.name.localeCompare(b.envelope.name));
}

/** Of every envelope, deleted ones included. Newest first. */
export async function envelopeVersions(): Promise<EnvelopeVersion[]> {
  return (await readShelf('envelopeVersions')).sort((a, b) => b.revision - a.revision);
}

/** Those given at launch that wait for step-up. */
export async function waitingEnvelopes(): Promise<Envelope[]> {
  return (await readValue('waitingEnvelopes')) ?? [];
}

/** The decision on each recurring action that may have reached its server, however old. Newest first. */
export async function recurringActions(): Promise<Extract<Receipt, { type: 'decision' }>[]> {
  const allowed = (await table('receipts').orderBy('recurrence.page').toArray())
    .map(parseReceipt)
    .filter((receipt) => receipt.type === 'decision')
    .filter(({ decision }) => decision === 'allow');
  const made = (await readShelf('recurring')).filter((receipt) => receipt.type === 'decision');
  for (const decision of new Map(allowed.map((each) => [each.action_id, each])).values()) {
    const outcomes = (await receiptsOf(decision.action_id)).filter((each) => each.type === 'outcome');
    if (outcomes.some(({ outcome }) => outcome !== 'abandoned')) made.push(decision);
  }
  return made.sort((a, b) => b.seq - a.seq);
}

/** Newest first. */
export async function storedDelegations(): Promise<DelegationRecord[]> {
  return (await readShelf('delegations')).sort((a, b) => b.createdAt - a.createdAt);
}

/** The ids of the connections whose names count for a delegation. */
export async function recognisedAgents(): Promise<string[]> {
  return (await readValue('recognisedAgents')) ?? [];
}
