import { z } from 'zod';
import { Agent } from './status';

/** The DevTools binding through which a page asks, and the page's function through which it is answered. */
export const PAGE_OUT = '__ambitAsk';
export const PAGE_IN = '__ambitAnswer';

export const PAGE_LIMITS = {
  /** Characters of one message or of a tool's input. A longer one is reported as unreadable. */
  text: 4 * 1024 * 1024,
  /** What one document or worker may have waiting for a verdict, in calls and in characters. */
  calls: 2000,
  waiting: 32 * 1024 * 1024,
};

const Text = z.string().max(PAGE_LIMITS.text).nullable();
const Socket = {
  url: z.url({ protocol: /^wss?$/ }).max(64 * 1024),
  protocols: z.string().max(16 * 1024),
};

/** What a page wants to do, in its own word. */
export const Question = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('connect'), ...Socket }),
  /** Binary data has one character for each byte. */
  z.object({ kind: z.literal('message'), ...Socket, binary: z.boolean(), text: Text }),
  /** `text` is the input and `hints` the annotations, both as JSON. */
  z.object({ kind: z.literal('tool'), name: z.string().max(500), hints: z.string().max(2000), text: Text }),
]);
export type Question = z.infer<typeof Question>;

export const PageCall = z.object({
  id: z.string(),
  /** The socket or the tool's run that it belongs to. */
  source: z.string(),
  question: Question,
  tab: z.string().nullable(),
  pageUrl: z.string().nullable(),
  agent: Agent.nullable(),
  agentActed: z.boolean(),
  drivenAs: z.string().nullable(),
});
export type PageCall = z.infer<typeof PageCall>;

/** Its reply says whether the page carried it out. */
export const AnswerCommand = z.object({
  type: z.literal('answer'),
  call: z.string(),
  /** `hangUp` refuses a message and closes its socket. */
  verdict: z.enum(['release', 'refuse', 'hangUp']),
  reason: z.string(),
});
export type AnswerCommand = z.infer<typeof AnswerCommand>;
