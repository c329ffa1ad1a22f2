import { z } from 'zod';
import { ChatSite } from '@/lib/action/chats/chat-site';
import { Pack } from '@/lib/action/packs/pack';
import { DelegationRecord } from '@/lib/delegation/record';
import { Conversation } from '@/lib/messages/chat';
import { EnvelopeVersion, RecentAction, StoredEnvelope } from '@/lib/messages/envelopes';
import { Proposal } from '@/lib/messages/proposal';
import { Settings } from '@/lib/messages/settings';
import { Denial, Ticket } from '@/lib/messages/ticket';
import { Envelope } from '@/lib/policy/envelope';
import { Grant } from '@/lib/policy/grant';
import { Subject } from '@/lib/receipts/entries';
import { Receipt } from '@/lib/receipts/receipt';
import { Hash } from '@/lib/receipts/seal';
import { Credential, Verifier } from './credential';
import { ConfirmedShape } from './shape';

/** An action that was cleared to leave, and has no outcome yet. */
const Flight = z.object({ version: z.literal(1), subject: Subject });

/** The body of a waiting form whose reload would leave its files out. It goes when its ticket closes. */
const Upload = z.object({ version: z.literal(1), body: z.array(z.string()) });

/** Every kind of record that is kept by name. Each has a table of its own, and a line in backed-up.ts. */
export const SHELVES = {
  envelopes: StoredEnvelope,
  envelopeVersions: EnvelopeVersion,
  recentActions: RecentAction,
  tickets: Ticket,
  denials: Denial,
  uploads: Upload,
  flights: Flight,
  /** The decisions on recurring actions whose receipts have been pruned. */
  recurring: Receipt,
  packs: Pack,
  credentials: Credential,
  grants: Grant,
  shapes: ConfirmedShape,
  delegations: DelegationRecord,
  conversations: Conversation,
  chatSites: ChatSite,
};
export type Shelf = keyof typeof SHELVES;
export type Shelved<S extends Shelf> = z.infer<(typeof SHELVES)[S]>;

/** Every record of which there is one. Their version is the database's. */
export const VALUES = {
  keys: z.object({
    publicKey: z.string(),
    signing: z.instanceof(CryptoKey),
    digest: z.instanceof(CryptoKey),
  }),
  /** The last receipt that was pruned. */
  pruned: z.object({ seq: z.number().int(), hash: Hash }),
  settings: Settings,
  /** The last launch whose envelopes were taken, and those that wait for step-up. */
  envelopesLaunch: z.string(),
  waitingEnvelopes: z.array(Envelope),
  /** The connections whose names count for a delegation. */
  recognisedAgents: z.array(z.string()),
  proposals: z.object({ kept: z.array(Proposal), lastNumber: z.number().int() }),
  stopped: z.boolean(),
  recovery: Verifier.nullable(),
  lastTicket: z.number().int(),
  run: z.object({ id: z.string(), startedAt: z.number(), passed: z.number() }).nullable(),
  /** The launch that the run and the open tickets belong to. */
  launch: z.string(),
  driving: z.array(z.object({ tab: z.string(), tabId: z.number(), site: z.string(), until: z.number() })),
};
export type ValueName = keyof typeof VALUES;
export type Value<N extends ValueName> = z.infer<(typeof VALUES)[N]>;
