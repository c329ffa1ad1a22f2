import type { Action, Facts, ImpactClass, Magnitude, Modifiers, Vector, Verb } from './action';
import type { Finding } from './finding';
import { VERBS } from './verbs';

type Profile = Pick<Action, 'domain' | 'level' | 'vector' | 'modifiers'>;

const AXES = ['read', 'write', 'execute', 'external', 'transaction', 'delegation', 'persistence'] as const;

/** The AARS description of an action: its level (§3), vector (§5) and modifiers (§6). */
export function profileOf(
  lead: Finding,
  action: Pick<Action, 'verbs' | 'highVerbs' | 'impactClass' | 'facts'>,
  method: string,
  confidence: Modifiers['confidence'],
): Profile {
  const { kind } = lead;
  const { verbs, highVerbs, impactClass, facts } = action;
  const isHigh = kind === 'high';
  const [gravest] = isHigh ? highVerbs : verbs;
  const lasts = highVerbs.some((verb) => VERBS[verb].level === 'A7');
  const repeats = highVerbs.includes('schedule');
  const isTrash = gravest === 'delete' && impactClass === 'IC-3';
  const [technical, effective] =
    isHigh && gravest && !isTrash ? VERBS[gravest].undo : (['full', isTrash ? 'partial' : 'full'] as const);
  const orUnknown = <Value>(value: Value): Value | 'unknown' => (kind === 'unknown' ? 'unknown' : value);
  const changes = kind === 'write' || isHigh;
  const levels = highVerbs.map((verb) => (VERBS[verb].level === 'A4' ? 'A6' : VERBS[verb].level)).sort();

  return {
    domain: domainOf(lead, gravest),
    level:
      levels.at(-1) ??
      (kind === 'unknown'
        ? 'A5'
        : kind === 'write'
          ? 'A4'
          : gravest && VERBS[gravest].level < 'A4'
            ? VERBS[gravest].level
            : 'A2'),
    vector: vectorOf(kind, verbs, highVerbs, impactClass),
    modifiers: {
      technicalReversibility: orUnknown(technical),
      effectiveReversibility: orUnknown(effective),
      idempotency: orUnknown(
        !changes || /^(PUT|DELETE)$/.test(method)
          ? 'true'
          : gravest === 'update' || gravest === 'delete'
            ? 'conditional'
            : 'false',
      ),
      openWorld: orUnknown(openWorldOf(facts)),
      blastRadius: {
        resources: changes || kind === 'unknown' ? facts.items : 0,
        subjects: facts.recipients?.length ?? (facts.audience === 'self' ? 0 : null),
      },
      sensitivity: facts.secrets.length > 0 ? 'restricted' : 'unknown',
      privilege: orUnknown(changes ? privilegeOf(highVerbs, impactClass, facts) : 'none'),
      duration: orUnknown(
        repeats ? 'recurring' : lead.signIn ? 'session' : changes ? 'persistent' : 'transient',
      ),
      persistence: lasts
        ? facts.recurrence?.ends
          ? 'time_bounded'
          : repeats
            ? 'recurring'
            : 'indefinite'
        : lead.signIn
          ? 'session'
          : changes || kind === 'unknown'
            ? 'invocation'
            : 'none',
      confidence: orUnknown(confidence),
    },
  };
}

function domainOf({ kind, domain }: Finding, gravest: Verb | undefined): Action['domain'] {
  if (kind === 'write') return 'content';
  if (kind !== 'high' || gravest === undefined) return 'default';
  // Money and access call for stronger proof, whatever else the request does.
  const usual = VERBS[gravest].domain;
  return usual === 'money' || usual === 'access' ? usual : (domain ?? usual);
}

function vectorOf(kind: Action['kind'], verbs: Verb[], highVerbs: Verb[], impactClass: ImpactClass): Vector {
  const magnitude = (axis: keyof Vector): Magnitude => {
    if (kind === 'unknown') return 'unknown';
    if (highVerbs.some((verb) => VERBS[verb].axes.includes(axis)))
      return impactClass > 'IC-3' ? 'high' : 'significant';
    return verbs.some((verb) => VERBS[verb].axes.includes(axis)) ? 'bounded' : 'none';
  };
  return Object.fromEntries(AXES.map((axis) => [axis, magnitude(axis)])) as Vector;
}

function openWorldOf({ audience }: Facts): Modifiers['openWorld'] {
  if (audience === 'public') return 'open';
  if (audience === 'unknown') return 'unknown';
  return audience === 'self' || audience === 'internal' ? 'closed' : 'bounded_external';
}

function privilegeOf(highVerbs: Verb[], impactClass: ImpactClass, { role }: Facts): Modifiers['privilege'] {
  if (!highVerbs.some((verb) => VERBS[verb].domain === 'access')) return 'user';
  if (/root|owner|super/i.test(role ?? '')) return 'root_or_equivalent';
  if (/admin/i.test(role ?? '')) return 'admin';
  return impactClass === 'IC-5' || highVerbs.some((verb) => verb.endsWith('credential'))
    ? 'security_boundary'
    : 'workspace';
}
