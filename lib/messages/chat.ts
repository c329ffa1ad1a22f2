import { z } from 'zod';
import { ChatSite } from '@/lib/action/chats/chat-site';
import { Delegation, Field } from '@/lib/delegation/delegation';
import { LossReport } from '@/lib/delegation/loss';
import { Target } from '@/lib/delegation/target';
import { Decision } from '@/lib/policy/verdict';
import { Proofs } from './step-up';

export const MAX_TURN_CHARS = 8000;

/** Where a prompt goes. A tab goes by its DevTools id. */
export const Destination = z.discriminatedUnion('via', [
  z.object({ via: z.literal('chat'), tab: z.string(), site: z.string() }),
  /** The field that has the focus in that tab. The person presses Send. */
  z.object({ via: z.literal('field'), tab: z.string() }),
  z.object({ via: z.literal('clipboard') }),
]);
export type Destination = z.infer<typeof Destination>;

/** An open web page, with the chat site that it was recognised as. */
export const ChatTab = z.object({
  tab: z.string(),
  title: z.string(),
  host: z.string(),
  site: z.string().nullable(),
});
export type ChatTab = z.infer<typeof ChatTab>;

/** How far a delegation has got in its chat. It has the delegation's id. */
export const Conversation = z.object({
  version: z.literal(1),
  id: z.string(),
  tab: z.string().nullable(),
  origin: z.string().nullable(),
  /** `null` for the focused field and the clipboard. */
  site: ChatSite.nullable(),
  /** Where the page last showed the prompt. */
  address: z.string().nullable(),
  /** `asking`: a card waits, and the text is not in the page. `ready`: the person sends it. `held`: the gate has it. */
  phase: z.enum(['asking', 'inserting', 'ready', 'sending', 'held', 'waiting', 'listening', 'stopped']),
  since: z.number(),
  problem: z.string().nullable(),
  /** The latest text of Ambit's: a part of the prompt or, with `part` null, a follow-up. */
  outgoing: z.object({ text: z.string(), part: z.number().nullable(), charged: z.boolean() }).nullable(),
  /** Some of it left by a request that is not the site's known send, so the wire is not measured. */
  strayed: z.boolean(),
  /** The latest send. It has no `url` if the gate did not see it. */
  sent: z.object({ url: z.string().nullable(), at: z.number() }).nullable(),
  /** How many replies the page had when it was last read, and the last of them, squeezed. */
  read: z.object({ count: z.number(), last: z.string() }),
  /** What the person had typed, until it is back in the composer. */
  draft: z.string(),
});
export type Conversation = z.infer<typeof Conversation>;

/** Why a turn may not simply leave. */
export const Degradation = z.object({
  decision: Decision,
  /** What happened, and then its figures. */
  reasons: z.array(z.string()),
  loss: LossReport,
  lost: z.array(Field),
});
export type Degradation = z.infer<typeof Degradation>;

/** What the gate knows of a chat turn under a delegation, besides its action. */
export const ChatTurn = z.object({
  delegation: z.string(),
  /** Where it was measured. `bare` is a bound agent's own prompt, which has no envelope. */
  stage: z.enum(['composer', 'wire', 'bare']),
  /** Whether it stands for the conversation's outgoing text. */
  outgoing: z.boolean(),
  /** It holds no word but Ambit's, so no agent's binding applies. */
  own: z.boolean(),
  chars: z.number(),
  refusal: z.string().nullable(),
  degradation: Degradation.nullable(),
  /** The narrowed envelope that a bare prompt could go in. */
  child: z.object({ envelope: Delegation, target: Target }).nullable(),
});
export type ChatTurn = z.infer<typeof ChatTurn>;

const Id = z.object({ id: z.string() });
const proofs = Proofs.optional();
/** The text that the panel must put on the clipboard, if any. */
const ToCopy = z.object({ copy: z.string().nullable() });

export const CHAT_REQUESTS = {
  chatTabs: { send: z.object({}), reply: z.array(ChatTab) },
  /** Starts on the first part of an offered delegation's prompt. */
  sendToChat: { send: Id.extend({ destination: Destination }), reply: ToCopy },
  /** Sends a follow-up, or a part of the prompt. */
  continueChat: {
    send: Id.extend({
      with: z.union([z.string().trim().min(1).max(MAX_TURN_CHARS), z.number().int().nonnegative()]),
    }),
    reply: ToCopy,
  },
  attachEnvelope: { send: z.object({ ticket: z.string() }), reply: z.null() },
  saveChatSite: { send: z.object({ site: ChatSite, proofs }), reply: z.null() },
  removeChatSite: { send: Id, reply: z.null() },
};
