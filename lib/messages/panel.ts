import { z } from 'zod';
import { Verb } from '@/lib/action/action';
import { Conditions, SitePattern } from '@/lib/policy/envelope';
import { Envelope } from '@/lib/policy/envelope';
import { BudgetStatus } from '@/lib/policy/verdict';
import { Checkpoint } from '@/lib/receipts/checkpoint';
import { CHAT_REQUESTS } from './chat';
import { DELEGATION_REQUESTS } from './delegations';
import { Narrowing } from '@/lib/receipts/source';
import { ChangePreview, EnvelopeEdits } from './envelopes';
import { PROPOSAL_REQUESTS } from './proposal';
import { Scope } from './guard';
import { Settings } from './settings';
import { Demand, Enrolment, MAX_NAME_LENGTH, Proofs } from './step-up';
import { Lifetime, Terms } from './terms';
import { Note, TicketId } from './ticket';

export { MAX_NOTE_LENGTH } from './ticket';
export const MAX_PRUNE_DAYS = 3650;
export const DRIVING_MINUTES = 5;

const Nothing = z.null();
const proofs = Proofs.optional();
/** A new recovery code is shown this once. */
const CredentialsChanged = z.object({ recoveryCode: z.string().nullable() });

/** `digest` proves which request the person was shown. */
const Shown = z.object({ ticket: TicketId, digest: z.string() });

/** Everything that the panel can ask of the worker: what it sends, and what it gets back. */
export const PANEL_REQUESTS = {
  approve: { send: Shown.extend({ ...Terms.shape, note: Note, proofs }), reply: Nothing },
  approveGroup: { send: z.object({ tickets: z.array(Shown).min(1) }), reply: Nothing },
  authorise: {
    send: z.object({
      sites: z.array(SitePattern).min(1),
      permissions: z.array(z.object({ verb: Verb, when: Conditions })).min(1),
      lifetime: Lifetime.exclude(['run']),
      proofs,
    }),
    reply: Nothing,
  },
  revokeGrant: { send: z.object({ id: z.string() }), reply: Nothing },
  forgetShape: { send: z.object({ shape: z.string() }), reply: Nothing },
  /** Also withdraws an approval that has not been used. */
  deny: { send: z.object({ tickets: z.array(TicketId).min(1), note: Note }), reply: Nothing },
  passkeyChallenge: { send: z.object({}), reply: z.string() },
  enrol: {
    send: z.object({ name: z.string().trim().max(MAX_NAME_LENGTH), enrolment: Enrolment, proofs }),
    reply: CredentialsChanged,
  },
  removeCredential: { send: z.object({ id: z.string(), proofs }), reply: CredentialsChanged },
  liftDenial: { send: z.object({ ticket: TicketId }), reply: Nothing },
  setStopped: { send: z.object({ stopped: z.boolean() }), reply: Nothing },
  setDriving: { send: z.object({ tabId: z.number().int(), driving: z.boolean() }), reply: Nothing },
  startGuarding: { send: z.object({ scope: Scope }), reply: Nothing },
  stopGuarding: { send: z.object({ scope: Scope, proofs }), reply: Nothing },
  /** After the debugger bar was cancelled. */
  guardAgain: { send: z.object({}), reply: Nothing },
  dismissNotice: { send: z.object({ notice: z.enum(['welcome', 'lapsed', 'blocked']) }), reply: Nothing },
  endRun: { send: z.object({}), reply: Nothing },
  saveSettings: { send: Settings.omit({ version: true }).partial(), reply: Nothing },
  importPack: { send: z.object({ text: z.string(), proofs }), reply: Nothing },
  removePack: { send: z.object({ name: z.string() }), reply: Nothing },
  previewEnvelopes: { send: z.object({ edits: EnvelopeEdits }), reply: ChangePreview },
  /** `digest` is the preview's. */
  saveEnvelopes: {
    send: z.object({ edits: EnvelopeEdits, digest: z.string(), proofs: Proofs.optional() }),
    reply: Nothing,
  },
  discardWaitingEnvelopes: { send: z.object({}), reply: Nothing },
  proposeEnvelope: { send: z.object({ id: z.string() }), reply: Envelope },
  meters: {
    send: z.union([z.object({ url: z.string() }), z.object({ envelope: z.string() })]),
    reply: z.array(BudgetStatus),
  },
  fetchManifest: { send: z.object({ tabId: z.number().int(), origin: z.url() }), reply: z.string() },
  ...DELEGATION_REQUESTS,
  ...PROPOSAL_REQUESTS,
  ...CHAT_REQUESTS,
  startPractice: { send: z.object({}), reply: Nothing },
  /** Signs the present end of the chain, for an export. */
  checkpoint: { send: z.object({ narrowing: Narrowing.optional() }), reply: Checkpoint },
  /** `url` is a blob's, since a backup can be larger than a message. */
  restore: { send: z.object({ url: z.string(), proofs }), reply: Nothing },
  /** Replies with how many receipts went. */
  prune: { send: z.object({ days: z.number().int().min(1).max(MAX_PRUNE_DAYS), proofs }), reply: z.number() },
  budgetsInUse: { send: z.object({}), reply: z.array(BudgetStatus) },
};

export type PanelRequestName = keyof typeof PANEL_REQUESTS;
export type PanelRequest<N extends PanelRequestName> = z.infer<(typeof PANEL_REQUESTS)[N]['send']>;
export type PanelReply<N extends PanelRequestName> = z.infer<(typeof PANEL_REQUESTS)[N]['reply']>;

/** What the panel passes to `runtime.sendMessage`. */
export const PanelMessage = z.object({
  name: z.enum(Object.keys(PANEL_REQUESTS) as PanelRequestName[]),
  data: z.unknown(),
});

/** What comes back. `error` is a sentence for the person. */
export const PanelResponse = z.discriminatedUnion('ok', [
  z.object({ ok: z.literal(true), reply: z.unknown() }),
  z.object({ ok: z.literal(false), error: z.string(), demand: Demand.optional() }),
]);
export type PanelResponse = z.infer<typeof PanelResponse>;
