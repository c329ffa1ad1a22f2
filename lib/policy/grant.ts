import { z } from 'zod';
import { Verb } from '@/lib/action/action';
import { compileConditions, type CompiledConditions } from './conditions';
import { capitalise, describeConditions, describeDuration, describeSites, describeVerbs } from './describe';
import { Ceiling, Conditions, SitePattern } from './envelope';
import type { History } from './history';
import { allowedStep, type Finding } from './ladder';
import { verbsToCover, withinClass } from './rules';
import { coversHost } from './sites';
import type { Situation } from './situation';

/** A permission that the person gave for a limited time. It yields to `deny` rules, composition and budgets. */
export const Grant = z.strictObject({
  version: z.literal(1),
  id: z.string().min(1),
  createdAt: z.number(),
  expiresAt: z.number(),
  /** Whether it also ends when the run does. */
  endsWithRun: z.boolean(),
  /** Destinations, never pages. */
  sites: z.array(SitePattern).min(1),
  verbs: z.array(Verb).min(1),
  when: Conditions,
  up_to: Ceiling.optional(),
  /** If set, only requests of this shape. */
  shape: z.string().optional(),
  /** If set, only actions on this resource, which the person knows by `label`. */
  resource: z.object({ id: z.string(), label: z.string() }).optional(),
});
export type Grant = z.infer<typeof Grant>;

export function isLive(grant: Grant, history: Pick<History, 'runEndedAt'>, now: number): boolean {
  return now < grant.expiresAt && !(grant.endsWithRun && history.runEndedAt >= grant.createdAt);
}

export function describeGrant(grant: Grant): string {
  const what = capitalise(describeVerbs(grant.verbs)) + (grant.shape ? ' in this way' : '');
  const where = `${grant.resource ? `for ${grant.resource.label} ` : ''}on ${describeSites(grant.sites)}`;
  const length = describeDuration(grant.expiresAt - grant.createdAt);
  const until = grant.endsWithRun ? `until this run ends, and for ${length} at most` : `for ${length}`;
  return `${what} ${where} may run unasked${describeConditions(grant.when)}, ${until}`;
}

const compiled = new WeakMap<Grant, CompiledConditions>();

function permits(grant: Grant, situation: Situation): boolean {
  const { action, history, host, now } = situation;
  const needed = verbsToCover(action);
  const covered = (verb: Verb): boolean =>
    grant.verbs.includes(verb) && withinClass(situation, verb, grant.up_to);
  if (needed.length === 0 || !needed.every(covered)) return false;
  if (!isLive(grant, history, now) || !coversHost(grant.sites, host)) return false;
  if (grant.shape !== undefined && grant.shape !== action.shape) return false;
  if (grant.resource && grant.resource.id !== action.resource) return false;
  const conditions = compiled.get(grant) ?? compileConditions(grant.when, true);
  compiled.set(grant, conditions);
  if (conditions.needVouching && action.vouchedBy === null) return false;
  return conditions.holds(action, history.answers) === true;
}

export function granted(grants: readonly Grant[], situation: Situation): Finding | null {
  const grant = grants.find((candidate) => permits(candidate, situation));
  if (!grant) return null;
  const text = describeGrant(grant);
  return {
    step: allowedStep(situation.action, situation.impact.class),
    cause: 'rule',
    reason: `This was allowed in advance: ${text}.`,
    rules: [{ envelope: null, path: `grants/${grant.id}`, text }],
  };
}
