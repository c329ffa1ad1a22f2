import { URLPattern } from 'urlpattern-polyfill/urlpattern';
import { z } from 'zod';
import { Audience, Domain, ImpactClass, Sensitivity, Verb } from '@/lib/action/action';
import { SITE_PATTERN } from './sites';
import { Counter, Decision } from './verdict';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
/** Charges are kept this long, so no budget can look further back. */
export const LONGEST_WINDOW = 31 * DAY;

const UNIT_MS = { s: 1000, m: MINUTE, h: HOUR, d: DAY };

/** The length of a budget's `per`. */
export function windowMs(per: string): number {
  return parseInt(per) * UNIT_MS[per.slice(-1) as keyof typeof UNIT_MS];
}

/** The `per` for a whole number of seconds, in the largest unit that fits. */
export function perOf(ms: number): string {
  const unit = (['d', 'h', 'm'] as const).find((name) => ms % UNIT_MS[name] === 0) ?? 's';
  return `${Math.round(ms / UNIT_MS[unit])}${unit}`;
}

/** When an `expires` takes effect. A date alone lasts to the end of that day, in UTC. */
export function expiryTime(expires: string | undefined): number {
  if (expires === undefined) return Infinity;
  return Date.parse(expires) + (expires.includes('T') ? 0 : DAY);
}

export function splitMoney(money: string): { value: string; currency: string } {
  return { value: money.slice(0, -4), currency: money.slice(-3) };
}

function isUrlPattern(pattern: string): boolean {
  // Regular expressions and many wildcards could make one match take minutes.
  const path = pattern.replace(/^[^/]*\/\/[^/]*/, '');
  if (/(?<!\\)[({]/.test(pattern) || path.split('*').length > 4) return false;
  try {
    return Boolean(new URLPattern(pattern));
  } catch {
    return false;
  }
}

export const Preset = z.enum(['observe', 'read-only', 'balanced', 'strict']);
export type Preset = z.infer<typeof Preset>;

export const SitePattern = z.string().regex(SITE_PATTERN, 'write a host, such as mail.example.com');
const Money = z.string().regex(/^\d+(\.\d+)? [A-Z]{3}$/, 'write an amount and its currency, such as 20 USD');
const Count = z.number().int().nonnegative();
const Text = z.string().min(1).max(500);
const UrlPattern = Text.refine(
  isUrlPattern,
  'write a URL pattern such as https://example.com/docs/*, with no brackets and at most three * in its path',
);

const filled = (value: object): boolean => Object.values(value).some((part) => part !== undefined);

function range<T extends z.ZodType>(
  bound: T,
): z.ZodObject<Record<'lte' | 'gt', z.ZodOptional<T>>, z.core.$strict> {
  return z.strictObject({ lte: bound.optional(), gt: bound.optional() }).refine(filled, 'give lte or gt');
}

function choice<T extends z.ZodType>(
  item: T,
): z.ZodObject<Record<'in' | 'not_in', z.ZodOptional<z.ZodArray<T>>>, z.core.$strict> {
  const list = z.array(item).optional();
  return z
    .strictObject({ in: list, not_in: list })
    .refine(filled, 'give in or not_in')
    .refine((lists) => lists.not_in?.length !== 0, 'an empty not_in would mean everything: leave it out');
}

/** All of them must hold. */
export const Conditions = z.strictObject({
  amount: range(Money).optional(),
  recipients: range(Count).optional(),
  items: range(Count).optional(),
  bytes: range(Count).optional(),
  recipient_domains: choice(
    z.string().regex(/^(\*\.)?([a-z0-9_-]+\.)*[a-z0-9_-]+$/, 'write a domain, such as example.com'),
  ).optional(),
  payee: choice(Text).optional(),
  audience: choice(Audience.exclude(['unknown'])).optional(),
  url: choice(UrlPattern).optional(),
  recipients_known: z.boolean().optional(),
  payee_known: z.boolean().optional(),
});
export type Conditions = z.infer<typeof Conditions>;

export const Restriction = Decision.exclude(['allow']);
/** Nothing runs unasked at IC-5. */
export const Ceiling = ImpactClass.exclude(['IC-5']);

export const Rule = z.strictObject({
  verb: Verb,
  when: Conditions.refine(filled, 'give a condition, or leave "when" out').optional(),
  decision: Decision,
  otherwise: Restriction.optional(),
  /** The highest class that the rule allows, if not the verb's usual one. */
  up_to: Ceiling.optional(),
});
export type Rule = z.infer<typeof Rule>;

export const Budget = z
  .strictObject({
    counts: Counter,
    /** Money with its currency, bytes for `egress`, else a count. */
    limit: z.union([Money, Count]),
    per: z
      .string()
      .regex(/^[1-9]\d*[smhd]$/, { error: 'write a length of time, such as 1h or 7d', abort: true })
      .refine((per) => windowMs(per) <= LONGEST_WINDOW, 'a budget can look back 31 days at most'),
  })
  .refine((budget) => (budget.counts === 'money') === (typeof budget.limit === 'string'), {
    path: ['limit'],
    error: 'a money budget needs a currency, such as 50 USD, and other budgets take a whole number',
  });
export type Budget = z.infer<typeof Budget>;

export const Marking = Sensitivity.exclude(['unknown']);
export type Marking = z.infer<typeof Marking>;

/** One step of a composition rule. */
export const Term = z.enum([
  ...Verb.options,
  ...Marking.options.map((marking) => `read:${marking}` as const),
  'external:open',
]);
export type Term = z.infer<typeof Term>;

export const MAX_TERMS = 8;

export const CompositionRule = z.strictObject({
  /** The last term is the action being judged, and the others came earlier in the run. */
  if: z.array(Term).min(1).max(MAX_TERMS),
  decision: Restriction,
});
export type CompositionRule = z.infer<typeof CompositionRule>;

/** `programs` are among the downloads, and `keys` among the uploads. */
export const FileKind = z.enum(['downloads', 'programs', 'uploads', 'keys']);
export type FileKind = z.infer<typeof FileKind>;

/** From the most permissive to the least. */
export const SocketRule = z.enum(['allow', 'ask', 'block']);
export type SocketRule = z.infer<typeof SocketRule>;

/** An envelope as it is stored and exported. `readEnvelope` brings what people type into this form. */
export const Envelope = z.strictObject({
  ambit: z.literal(1),
  name: z.string().min(1).max(100),
  /** With none, the envelope applies nowhere. */
  sites: z.array(SitePattern),
  extends: Preset.default('balanced'),
  sensitivity: Marking.optional(),
  expires: z
    .union(
      [z.iso.date(), z.iso.datetime({ offset: true })],
      'write a date as year-month-day, such as 2030-01-31',
    )
    .optional(),
  auto_up_to: z.partialRecord(Domain, Ceiling).default({}),
  /** The least that an effect gets when no rule covers it. */
  default_decision: Restriction.optional(),
  rules: z.array(Rule).default([]),
  budgets: z.array(Budget).default([]),
  composition: z.array(CompositionRule).default([]),
  files: z.partialRecord(FileKind, Decision).optional(),
  /** Whether pages may open WebSockets. With none they may, and each message is judged. */
  websockets: SocketRule.optional(),
  /** Lets a record of approvals lower IC-3 by one rung. */
  trust: z.boolean().optional(),
  passkey_only: z.boolean().optional(),
  /** A site's own manifest: it tightens, and never permits. */
  self_declared: z.boolean().optional(),
});
export type Envelope = z.infer<typeof Envelope>;
