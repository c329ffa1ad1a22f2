import Big from 'big.js';
import { usualClass } from '@/lib/action/impact';
import { describeRule } from '@/lib/policy/describe';
import { splitMoney, type Conditions, type Envelope, type Rule } from '@/lib/policy/envelope';
import { STEP, STEP_OF, type Step } from '@/lib/policy/ladder';
import { STEP_UP_VERBS } from '@/lib/policy/presets';
import { missingFrom, narrows, widens, type Note } from './difference';

function noMore(a: string | number | undefined, b: string | number | undefined): boolean {
  if (typeof a === 'number' && typeof b === 'number') return a <= b;
  if (typeof a !== 'string' || typeof b !== 'string') return false;
  const [first, second] = [splitMoney(a), splitMoney(b)];
  return first.currency === second.currency && new Big(first.value).lte(second.value);
}

const subset = (a?: readonly string[], b?: readonly string[]): boolean =>
  !!a && !!b && a.every((item) => b.includes(item));

/** Whether everything that meets `tight` certainly meets `loose`. */
function implies(tight: Conditions = {}, loose: Conditions = {}): boolean {
  const ranges = (['amount', 'recipients', 'items', 'bytes'] as const).every((key) => {
    const { lte, gt } = loose[key] ?? {};
    return (
      (lte === undefined || noMore(tight[key]?.lte, lte)) && (gt === undefined || noMore(gt, tight[key]?.gt))
    );
  });
  const choices = (['recipient_domains', 'payee', 'audience', 'url'] as const).every((key) => {
    const { in: wanted, not_in: unwanted } = loose[key] ?? {};
    return (!wanted || subset(tight[key]?.in, wanted)) && (!unwanted || subset(unwanted, tight[key]?.not_in));
  });
  const flags = (['recipients_known', 'payee_known'] as const).every(
    (key) => loose[key] === undefined || loose[key] === tight[key],
  );
  return ranges && choices && flags;
}

/** The strictest that the risk envelopes of `peers` can give this verb. A rule below that lowers it. */
function ladderTop({ verb }: Rule, peers: readonly Envelope[]): Step {
  const tops = peers.map(({ extends: preset, default_decision: byDefault }) => {
    const stepUp = preset === 'strict' || STEP_UP_VERBS.includes(verb);
    const top = preset === 'read-only' ? STEP.deny : stepUp ? STEP.step_up : STEP.confirm;
    return Math.max(top, STEP_OF[byDefault ?? 'allow']);
  });
  return Math.max(...tops) as Step;
}

const otherwiseOf = (rule: Rule): Step | null =>
  rule.when && rule.otherwise ? STEP_OF[rule.otherwise] : null;

/** Whether the rule can give less than the action would get without it. */
function canLower(rule: Rule, peers: readonly Envelope[]): boolean {
  return Math.min(STEP_OF[rule.decision], otherwiseOf(rule) ?? STEP.deny) < ladderTop(rule, peers);
}

const canRestrict = (rule: Rule): boolean => rule.decision !== 'allow' || otherwiseOf(rule) !== null;

/** Whether putting `next` in the place of `old` certainly allows nothing more. */
function tightens(next: Rule, old: Rule, peers: readonly Envelope[]): boolean {
  if (next.verb !== old.verb) return false;
  const [nextElse, oldElse] = [otherwiseOf(next), otherwiseOf(old)];
  const top = ladderTop(next, peers);
  if (next.decision === 'allow') {
    const reach = (rule: Rule): string => rule.up_to ?? usualClass(rule.verb);
    const otherwise = nextElse === null ? oldElse === null : nextElse >= Math.max(top, oldElse ?? 0);
    return old.decision === 'allow' && implies(next.when, old.when) && reach(next) <= reach(old) && otherwise;
  }
  const step = STEP_OF[next.decision];
  if (!next.when) {
    // Where the old rule also settled every case, the risk envelope never had a say.
    const floor = !old.when && old.decision !== 'allow' ? 0 : top;
    return step >= Math.max(floor, STEP_OF[old.decision], oldElse ?? 0);
  }
  return (
    !canLower(next, peers) &&
    oldElse === null &&
    step >= STEP_OF[old.decision] &&
    implies(old.when, next.when)
  );
}

/** `peers` are the envelopes whose risk envelope these rules can stand in for. */
export function ruleChanges(
  before: readonly Rule[],
  after: readonly Rule[],
  peers: readonly Envelope[],
): Note[] {
  const removed = missingFrom(after, before);
  const notes = missingFrom(before, after).map((rule) => {
    const tighter = removed.findIndex((old) => tightens(rule, old, peers));
    const index = tighter >= 0 ? tighter : removed.findIndex((old) => old.verb === rule.verb);
    const [old] = index < 0 ? [] : removed.splice(index, 1);
    if (!old) return (canLower(rule, peers) ? widens : narrows)(`New rule: ${describeRule(rule)}`);
    const safe = tighter >= 0 || (!canRestrict(old) && !canLower(rule, peers));
    return (safe ? narrows : widens)(`“${describeRule(old)}” becomes “${describeRule(rule)}”`);
  });
  const dropped = removed.map((rule) =>
    (canRestrict(rule) ? widens : narrows)(`Rule removed: ${describeRule(rule)}`),
  );
  return [...notes, ...dropped];
}
