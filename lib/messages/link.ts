import { z } from 'zod';
import { Envelope } from '@/lib/policy/envelope';
import { AnswerCommand, PageCall } from './page-call';
import { Agent, Status } from './status';

/** The worker's function that the launcher calls, and the DevTools binding that the worker calls. */
export const LINK_IN = 'ambitLinkIn';
export const LINK_OUT = 'ambitLinkOut';
/** A global that the launcher sets before the worker's script runs. */
export const LINK_COMING = 'ambitLinkComing';

/** A request that the browser has paused before sending. Tabs and frames go by their DevTools ids. */
export const PausedRequest = z.object({
  requestId: z.string(),
  /** The request that was redirected to this one. */
  redirectedFrom: z.string().nullable(),
  method: z.string(),
  url: z.string(),
  /** Names are in lower case. */
  headers: z.record(z.string(), z.string()),
  /** In base64, with `null` for a part that the browser does not show. */
  body: z.array(z.string().nullable()).nullable(),
  /** Stands for a body that is too large to pass on. */
  bodyHash: z.string().nullable(),
  resourceType: z.string(),
  tab: z.string().nullable(),
  frame: z.string().nullable(),
  pageUrl: z.string().nullable(),
  agent: Agent.nullable(),
  agentActed: z.boolean(),
  /** The tab that the person took over, if the request comes from it or from one that it opened. */
  drivenAs: z.string().nullable(),
});
export type PausedRequest = z.infer<typeof PausedRequest>;

/** A tab has begun a download or, if there is no `name`, has opened a tab that may turn out to be one. */
const DownloadTrace = PausedRequest.pick({
  url: true,
  pageUrl: true,
  agent: true,
  agentActed: true,
  drivenAs: true,
}).extend({
  type: z.literal('download'),
  tab: z.string(),
  name: z.string().nullable(),
});
export type DownloadTrace = z.infer<typeof DownloadTrace>;

/** What a tap tells the gate. */
export const TapEvent = z.discriminatedUnion('type', [
  z.object({ type: z.literal('request'), request: PausedRequest }),
  /** Paused again, with an answer or, if `status` is `null`, a failure. */
  z.object({ type: z.literal('response'), requestId: z.string(), status: z.number().nullable() }),
  z.object({
    type: z.literal('navigated'),
    tab: z.string(),
    frame: z.string(),
    url: z.string(),
    loader: z.string(),
  }),
  /** A frame has gone or, if there is a `reason`, the tap has lost it. A tab's main frame has the tab's id. */
  z.object({ type: z.literal('closed'), tab: z.string(), frame: z.string(), reason: z.string().optional() }),
  DownloadTrace,
  /** A page waits to open a socket, to send on one, or to run a tool. */
  z.object({ type: z.literal('called'), call: PageCall }),
  /** The socket has closed, the tool has returned, or their page has gone. */
  z.object({ type: z.literal('ended'), source: z.string() }),
  z.object({ type: z.literal('agents'), agents: z.array(Agent) }),
]);
export type TapEvent = z.infer<typeof TapEvent>;

export const Hello = z.object({
  type: z.literal('hello'),
  /** New each time the browser starts. */
  launch: z.string(),
  sealed: Status.shape.sealed.unwrap(),
  /** From `--envelope`. */
  envelopes: z.array(Envelope),
});
export type Hello = z.infer<typeof Hello>;

export const ToWorker = z.discriminatedUnion('type', [
  ...TapEvent.options,
  Hello,
  z.object({ type: z.literal('practice'), practice: Status.shape.practice }),
  z.object({
    type: z.literal('reply'),
    id: z.number(),
    error: z.string().nullable(),
    value: z.unknown().optional(),
  }),
]);
export type ToWorker = z.infer<typeof ToWorker>;

export const FetchCommand = z.object({
  type: z.literal('fetch'),
  method: z.enum(['Fetch.continueRequest', 'Fetch.fulfillRequest', 'Fetch.failRequest']),
  params: z.looseObject({ requestId: z.string() }),
});
export type FetchCommand = z.infer<typeof FetchCommand>;

export const PageCommand = z.object({
  type: z.literal('page'),
  tab: z.string(),
  method: z.enum(['Page.reload', 'Runtime.evaluate']),
  params: z.looseObject({}),
});
export type PageCommand = z.infer<typeof PageCommand>;

export const Command = z.discriminatedUnion('type', [
  FetchCommand,
  PageCommand,
  AnswerCommand,
  /** Its reply has the text of a paused response. */
  z.object({ type: z.literal('responseText'), requestId: z.string() }),
  /** Its reply has the expression's value. */
  z.object({ type: z.literal('evaluate'), tab: z.string(), expression: z.string() }),
  z.object({ type: z.literal('handOver'), tab: z.string(), url: z.string().nullable() }),
  z.object({ type: z.literal('handBack'), tab: z.string() }),
  z.object({ type: z.literal('practice') }),
  /** The gate has loaded its records, and takes requests. `waiting` names the envelopes that need step-up. */
  z.object({ type: z.literal('armed'), waiting: z.array(z.string()) }),
  z.object({ type: z.literal('failed'), reason: z.string() }),
]);
export type Command = z.infer<typeof Command>;

/** A command with an `id` gets a reply. */
export const ToLauncher = z.object({ id: z.number().nullable(), command: Command });
export type ToLauncher = z.infer<typeof ToLauncher>;
