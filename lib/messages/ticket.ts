import { z } from 'zod';
import { Action, RequestPreview, Verb } from '@/lib/action/action';
import { Verdict } from '@/lib/policy/verdict';
import { ChatTurn } from './chat';

export const TicketId = z.string().regex(/^T-\d+$/);

export const MAX_NOTE_LENGTH = 500;
/** The person's words to the agent, with an answer. */
export const Note = z.string().trim().max(MAX_NOTE_LENGTH).optional();

/** One attempt that the browser still holds for a ticket. */
export const Hold = z.object({
  /** `parked`: paused, already failed. `page`: the tab shows the waiting page. `call`: whoever brought it keeps it. */
  way: z.enum(['parked', 'page', 'call']),
  requestId: z.string(),
  url: z.string(),
  origin: z.string().nullable(),
  tab: z.string().nullable(),
  frame: z.string().nullable(),
  /** The waiting page's document, once it has loaded. */
  loader: z.string().nullable(),
});
export type Hold = z.infer<typeof Hold>;

/** A request that waits. It is deleted when it closes, and only its receipts remain. */
export const Ticket = z.object({
  version: z.literal(1),
  id: TicketId,
  number: z.number(),
  /** `approved`: the person said yes, and the request has not left yet. */
  state: z.enum(['waiting', 'approved']),
  createdAt: z.number(),
  expiresAt: z.number(),
  actionId: z.string(),
  /** A keyed digest of the whole request, less its volatile parts. */
  digest: z.string(),
  /** The names under which the bodies of its attempts are stored, if a reload would lose their files. */
  uploads: z.array(z.string()),
  /** A keyed digest of the action's resource. */
  resource: z.string(),
  action: Action,
  verdict: Verdict,
  /** Set if a grant would stop the asking. With `evidence`, the person's past answers suggest one. */
  offer: z.object({ evidence: z.string().nullable() }).nullable(),
  request: RequestPreview,
  holds: z.array(Hold),
  /** Nothing is left to release, so an approval serves the request's next attempt. */
  needsRetry: z.boolean(),
  /** How often the same request has arrived. */
  attempts: z.number(),
  /** When the same request was last approved and sent, if lately. */
  repeatOf: z.object({ ticket: TicketId, at: z.number() }).nullable(),
  tab: z.string().nullable(),
  /** Addresses that the tab may show without giving the request up: its page, and its waiting page. */
  stayUrls: z.array(z.string()),
  agent: z.object({ id: z.string(), name: z.string() }).nullable(),
  note: z.string().nullable(),
  /** Set for a chat turn under a delegation. */
  chat: ChatTurn.optional(),
});
export type Ticket = z.infer<typeof Ticket>;

/** A "no" that goes on refusing the same effect on the same resource, without a new card. */
export const Denial = z.object({
  version: z.literal(1),
  ticket: TicketId,
  /** Keyed digests of the request and of its resource. */
  digest: z.string(),
  resource: z.string(),
  verbs: z.array(Verb),
  summary: z.string(),
  site: z.string(),
  note: z.string().nullable(),
  until: z.number(),
});
export type Denial = z.infer<typeof Denial>;
