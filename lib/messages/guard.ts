import { z } from 'zod';

export const MAX_GUARDED_SITES = 200;

/** A site as `siteOf` gives it. Nothing else may go into a blocking rule. */
const Site = z.string().regex(/^([a-z\d_.-]+|\[[\da-f:]+\])(:\d+)?$/, 'That is not a site.');

/** What the person can choose to guard in their everyday browser. */
export const Scope = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('tab'), tabId: z.number().int() }),
  z.object({ kind: z.literal('group'), groupId: z.number().int().nonnegative() }),
  z.object({ kind: z.literal('site'), site: Site }),
  z.object({ kind: z.literal('everything') }),
  /** Every tab to which another debugger attaches. */
  z.object({ kind: z.literal('takeovers') }),
]);
export type Scope = z.infer<typeof Scope>;

export const isSameScope = (a: Scope, b: Scope): boolean => JSON.stringify(a) === JSON.stringify(b);

/** In every state but `armed`, the tab's requests are blocked. */
export const TabState = z.enum([
  'armed',
  'arming',
  /** It shows a page of the browser's own, to which no extension can attach. */
  'resting',
  /** The person cancelled the debugger bar. */
  'cancelled',
  /** The browser refuses the debugger, as it does while the page has another extension's frame. */
  'refused',
]);
export type TabState = z.infer<typeof TabState>;

/** A request that the backstop stopped, since no tap could hold it. */
export const Blocked = z.object({
  at: z.number(),
  method: z.string(),
  site: z.string(),
  /**
   * `worker`: it came from no tab. `unarmed`: its tab's tap was not in place.
   * `socket`: the page did not ask. `early`: its page loaded before the tap came.
   * `pdf`: a page embeds it.
   */
  cause: z.enum(['worker', 'unarmed', 'socket', 'early', 'pdf']),
  count: z.number(),
});
export type Blocked = z.infer<typeof Blocked>;

export const GuardStatus = z.object({
  /** Whether the person has answered the first-run screen. */
  welcomed: z.boolean(),
  scopes: z.array(Scope),
  /** `by` is the scope that brought the tab, or the tab that opened it, under guard. `early`: its page loaded before that. */
  tabs: z.array(z.object({ tabId: z.number(), by: Scope, state: TabState, early: z.boolean() })),
  blocked: z.array(Blocked),
  /** How many tabs and groups had been chosen when the browser last closed. Those choices ended with it. */
  lapsed: z.number(),
});
export type GuardStatus = z.infer<typeof GuardStatus>;
