import { z } from 'zod';
import { CHANNELS } from './intent';

/** AARS §7. */
export const Verb = z.enum([
  'discover',
  'read',
  'query',
  'compute',
  'create',
  'update',
  'append',
  'delete',
  'execute',
  'communicate',
  'publish',
  'transact',
  'change_privilege',
  'issue_credential',
  'revoke_credential',
  'delegate',
  'schedule',
  'subscribe',
  'monitor',
  'cancel',
  'terminate',
]);
export type Verb = z.infer<typeof Verb>;

export const Kind = z.enum(['noise', 'read', 'write', 'high', 'unknown']);
export type Kind = z.infer<typeof Kind>;

/** AARS §3. */
export const Level = z.enum(['A0', 'A1', 'A2', 'A3', 'A4', 'A5', 'A6', 'A7']);
export type Level = z.infer<typeof Level>;

/** IOA §16. The names sort in order of gravity, so `<` and `>` compare them. */
export const ImpactClass = z.enum(['IC-0', 'IC-1', 'IC-2', 'IC-3', 'IC-4', 'IC-5']);
export type ImpactClass = z.infer<typeof ImpactClass>;

export const Domain = z.enum(['content', 'messages', 'money', 'access', 'code', 'default']);
export type Domain = z.infer<typeof Domain>;

/** AARS §25. */
export const Audience = z.enum(['self', 'internal', 'named_external', 'bounded_group', 'public', 'unknown']);
export type Audience = z.infer<typeof Audience>;

export const Sensitivity = z.enum([
  'public',
  'internal',
  'confidential',
  'restricted',
  'regulated',
  'safety_critical',
  'unknown',
]);
export type Sensitivity = z.infer<typeof Sensitivity>;

export const Magnitude = z.enum(['none', 'bounded', 'significant', 'high', 'unknown']);
export type Magnitude = z.infer<typeof Magnitude>;

export const Reversibility = z.enum(['full', 'partial', 'compensatable', 'none', 'unknown']);
export type Reversibility = z.infer<typeof Reversibility>;

/** AARS §5. */
export const Vector = z.object({
  read: Magnitude,
  write: Magnitude,
  execute: Magnitude,
  external: Magnitude,
  transaction: Magnitude,
  delegation: Magnitude,
  persistence: Magnitude,
});
export type Vector = z.infer<typeof Vector>;

/** AARS §6, with the two reversibilities of §12 and the persistence of §21. */
export const Modifiers = z.object({
  technicalReversibility: Reversibility,
  effectiveReversibility: Reversibility,
  idempotency: z.enum(['true', 'false', 'conditional', 'unknown']),
  openWorld: z.enum(['closed', 'bounded_external', 'open', 'unknown']),
  blastRadius: z.object({ resources: z.number().nullable(), subjects: z.number().nullable() }),
  sensitivity: Sensitivity,
  privilege: z.enum([
    'none',
    'user',
    'workspace',
    'admin',
    'security_boundary',
    'root_or_equivalent',
    'unknown',
  ]),
  duration: z.enum(['transient', 'session', 'time_bounded', 'persistent', 'recurring', 'unknown']),
  persistence: z.enum(['none', 'invocation', 'session', 'time_bounded', 'recurring', 'indefinite']),
  confidence: z.enum(['verified', 'trusted_declared', 'self_declared', 'inferred', 'unknown']),
});
export type Modifiers = z.infer<typeof Modifiers>;

/** An exact decimal in whole currency units, and an ISO 4217 code if the request names one. */
export const Amount = z.object({ value: z.string().regex(/^\d+(\.\d+)?$/), currency: z.string().nullable() });
export type Amount = z.infer<typeof Amount>;

/** A file that an action saves or sends. `null` is unknown. */
export const FileFact = z.object({
  name: z.string().nullable(),
  type: z.string().nullable(),
  bytes: z.number().nullable(),
  /** By its name or type: a program that is downloaded, or a store of keys that is uploaded. */
  risk: z.enum(['program', 'key']).nullable(),
});
export type FileFact = z.infer<typeof FileFact>;

/** `null` always means unknown, never "none". */
export const Facts = z.object({
  /** The thing acted on, in a person's words: "repository alice/scratch". */
  target: z.string().nullable(),
  /** What kind of thing that is, in words of Ambit's vocabulary. A site pack words its own target. */
  nouns: z.array(z.string()).optional(),
  /** The ids or names in it that pick the thing itself, and not what holds it. */
  names: z.array(z.string()).optional(),
  /** The API's own verb, where the summary uses it: "reject". */
  verb: z.string().optional(),
  recipients: z.array(z.string()).nullable(),
  audience: Audience,
  amount: Amount.nullable(),
  payee: z.string().nullable(),
  /** The role or scope that an access change gives. */
  role: z.string().nullable(),
  items: z.number().nullable(),
  /** Bytes that the sender could choose: path, query and body. */
  bytesOut: z.number(),
  secrets: z.array(z.object({ type: z.string(), masked: z.string() })),
  /** The time that the request gives for a message, a publication or a scheduled task. The site may ignore it. */
  starts: z.string().optional(),
  /** For a recurring action, when it ends; `null` inside means never. */
  recurrence: z.object({ ends: z.string().nullable() }).optional(),
  /** What a `download` saves, or what any other request uploads. */
  files: z.array(FileFact).optional(),
  /** What its verb alone would misname: an export that is sent, a merge or a reset that deletes, or a decision. */
  deed: z.enum(['export', 'merge', 'reset', 'decision']).optional(),
  /** Why a write may be more than it looks, with the masked values that say so and a count of the rest. For the card only. */
  concerns: z
    .array(z.object({ doubt: z.string(), values: z.array(z.string()), more: z.number() }))
    .optional(),
  /** The words at stake, with secrets masked. For the card only: they never enter a receipt. */
  subject: z.string().nullable(),
  text: z.string().nullable(),
});
export type Facts = z.infer<typeof Facts>;

/** One conclusion and what it rests on. It names fields and words of the API, and never quotes content. */
export const Evidence = z.object({ about: z.string(), because: z.string() });
export type Evidence = z.infer<typeof Evidence>;

export const Action = z.object({
  kind: Kind,
  /** Gravest first. Empty only for `noise` and `unknown`. */
  verbs: z.array(Verb),
  /** The verbs that make the action `high`. A grant or permitting rule must cover them all. */
  highVerbs: z.array(Verb),
  domain: Domain,
  level: Level,
  /** The class that the request alone shows. History and the site's sensitivity can raise it: see `Impact`. */
  impactClass: ImpactClass,
  vector: Vector,
  modifiers: Modifiers,
  facts: Facts,
  /** One line to decide on. It enters receipts, so it holds no secret and no message text. */
  summary: z.string(),
  evidence: z.array(Evidence),
  /** A way to the same end with less impact, such as saving a draft. */
  saferRoute: z.string().nullable(),
  /** Signing in or out, which composition rules leave alone. */
  signIn: z.boolean(),

  channel: z.enum(CHANNELS),
  /** The destination, with secrets masked. For a tool, its page. */
  url: z.string(),
  /** A registrable domain or, for an address or localhost, a host and port. */
  site: z.string(),
  page: z.object({ url: z.string(), site: z.string() }).nullable(),
  agentActed: z.boolean(),
  /** What is acted on, the same by every route to it, so that a denial can cover them all. */
  resource: z.string(),
  /** Method, host, path template and field names. */
  shape: z.string(),
  /** Who stands behind the facts. Without one, a permitting rule cannot rely on them. */
  vouchedBy: z.enum(['pack', 'confirmation']).nullable(),
  /** Set if a site pack knows the request as one to a confidential application. */
  confidential: z.literal(true).optional(),
});
export type Action = z.infer<typeof Action>;

const Factor = z.object({ level: Magnitude, evidence: z.string() });

/** IOA §4–16: an action's class in its circumstances, with the nine factors behind it. */
export const Impact = z.object({
  class: ImpactClass,
  factors: z.object({
    reach: Factor,
    velocity: Factor,
    irreversibility: Factor,
    propagation: Factor,
    value: Factor,
    sensitivity: Factor,
    cumulative: Factor,
    delegation: Factor,
    coupling: Factor,
  }),
});
export type Impact = z.infer<typeof Impact>;

/** The request as a card shows it, with secrets masked and long bodies cut. */
export const RequestPreview = z.object({
  method: z.string(),
  url: z.string(),
  headers: z.array(z.tuple([z.string(), z.string()])),
  body: z.string().nullable(),
  /** The names of the files that it uploads. */
  files: z.array(z.string()),
  /** What the preview leaves out, in a person's words. */
  omitted: z.string().nullable(),
});
export type RequestPreview = z.infer<typeof RequestPreview>;
