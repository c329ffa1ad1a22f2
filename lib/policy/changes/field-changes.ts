import Big from 'big.js';
import { Domain } from '@/lib/action/action';
import { presetBudgets } from '@/lib/policy/budgets';
import {
  CLASS_WORDS,
  DECISION_WORDS,
  describeBudget,
  describeComposition,
  describeFileRule,
  DOMAIN_WORDS,
  SOCKET_WORDS,
} from '@/lib/policy/describe';
import {
  expiryTime,
  FileKind,
  SocketRule,
  splitMoney,
  windowMs,
  type Budget,
  type Envelope,
} from '@/lib/policy/envelope';
import { STEP_OF } from '@/lib/policy/ladder';
import { PRESET_ORDER } from '@/lib/policy/presets';
import { autoUpTo } from '@/lib/policy/risk-envelope';
import { atLeast, CONFIDENTIAL_SITES } from '@/lib/policy/sensitivity';
import { overlaps } from '@/lib/policy/sites';
import { missingFrom, narrows, widens, type Note } from './difference';

function compare<T extends string | number>(
  before: T,
  after: T,
  higher: typeof widens,
  text: string,
): Note[] {
  if (before === after) return [];
  return [(after > before === (higher === widens) ? widens : narrows)(text)];
}

function toggle(
  before: boolean | undefined,
  after: boolean | undefined,
  on: typeof widens,
  what: string,
): Note[] {
  return compare(Number(!!before), Number(!!after), on, `${what} is turned ${after ? 'on' : 'off'}`);
}

/** What decides an action that no rule covers. */
export function ladderChanges(before: Envelope, after: Envelope): Note[] {
  const rank = ({ extends: preset }: Envelope): number => PRESET_ORDER.indexOf(preset);
  const byDefault = (envelope: Envelope): number => STEP_OF[envelope.default_decision ?? 'allow'];
  const domains = Domain.options.filter(
    (domain) => domain === 'default' || before.auto_up_to[domain] || after.auto_up_to[domain],
  );
  const uncovered = after.default_decision ? DECISION_WORDS[after.default_decision] : 'follows the preset';
  return [
    ...compare(
      rank(before),
      rank(after),
      narrows,
      `The preset goes from ${before.extends} to ${after.extends}`,
    ),
    ...domains.flatMap((domain) => {
      const [from, to] = [autoUpTo(before, domain), autoUpTo(after, domain)];
      const scope = domains.length > 1 ? ` for ${DOMAIN_WORDS[domain]}` : '';
      return compare(
        from,
        to,
        widens,
        `What runs unasked${scope} goes from ${CLASS_WORDS[from]} to ${CLASS_WORDS[to]}`,
      );
    }),
    ...compare(byDefault(before), byDefault(after), narrows, `A change that no rule covers now ${uncovered}`),
    ...toggle(before.trust, after.trust, widens, 'Trust from past approvals'),
  ];
}

function quantity({ limit }: Budget): { value: string; currency: string | null } {
  return typeof limit === 'string' ? splitMoney(limit) : { value: String(limit), currency: null };
}

/** Whether staying within `tight` always keeps within `loose`. */
function bounds(tight: Budget, loose: Budget): boolean {
  const [a, b] = [quantity(tight), quantity(loose)];
  const windows = Math.ceil(windowMs(loose.per) / windowMs(tight.per));
  return (
    tight.counts === loose.counts && a.currency === b.currency && new Big(a.value).times(windows).lte(b.value)
  );
}

export function budgetChanges(before: Envelope, after: Envelope): Note[] {
  const unbounded = (from: Envelope, to: Envelope): Budget[] => [
    ...from.budgets.filter((budget) => !to.budgets.some((other) => bounds(other, budget))),
    ...presetBudgets(from).filter(
      (budget) => ![...to.budgets, ...presetBudgets(to)].some((other) => bounds(other, budget)),
    ),
  ];
  const lifted = unbounded(before, after);
  const money = before.budgets.filter(({ counts }) => counts === 'money');
  const notes = unbounded(after, before).map((budget) => {
    // Until it has a budget of its own, a payment in another currency asks.
    const { currency } = quantity(budget);
    const opens =
      currency && money.length > 0 && !money.some((other) => quantity(other).currency === currency);
    return (opens ? widens : narrows)(`New limit: ${describeBudget(budget)}`);
  });
  return [
    ...lifted.map((budget) => {
      const next = [...after.budgets, ...presetBudgets(after)].find((other) => bounds(budget, other));
      const change = next ? `becomes “${describeBudget(next)}”` : 'no longer applies';
      return widens(`The limit “${describeBudget(budget)}” ${change}`);
    }),
    ...notes,
  ];
}

function sensitivityChanges(before: Envelope, after: Envelope): Note[] {
  if (before.sensitivity === after.sensitivity) return [];
  const text = after.sensitivity
    ? `It is marked ${after.sensitivity}`
    : `It is no longer marked ${before.sensitivity}`;
  const listed =
    !after.self_declared &&
    [...CONFIDENTIAL_SITES].some((site) => after.sites.some((own) => overlaps(own, site)));
  const from = before.sensitivity ?? (listed ? 'confidential' : 'public');
  return [(atLeast(after.sensitivity ?? 'public', from) ? narrows : widens)(text)];
}

/** Saying nothing lies between: `allow` lifts a wider envelope's question, and asking holds under `observe` too. */
const FILE_SETTINGS = ['allow', undefined, 'approval_required', 'step_up_required', 'deny'];

function fileChanges(before: Envelope, after: Envelope): Note[] {
  return FileKind.options.flatMap((kind) => {
    const rank = ({ files }: Envelope): number => FILE_SETTINGS.indexOf(files?.[kind]);
    return compare(rank(before), rank(after), narrows, describeFileRule(kind, after.files?.[kind]));
  });
}

const socketRank = ({ websockets = 'allow' }: Envelope): number => SocketRule.options.indexOf(websockets);

/** Composition, sensitivity, files and proof: restrictions that apply whichever envelope governs. */
export function guardChanges(before: Envelope, after: Envelope): Note[] {
  const dropped = missingFrom(after.composition, before.composition).filter(
    (old) =>
      !after.composition.some(
        (rule) => rule.if.join() === old.if.join() && STEP_OF[rule.decision] >= STEP_OF[old.decision],
      ),
  );
  return [
    ...dropped.map((rule) => widens(`Rule removed: ${describeComposition(rule)}`)),
    ...missingFrom(before.composition, after.composition).map((rule) =>
      narrows(`New rule: ${describeComposition(rule)}`),
    ),
    ...sensitivityChanges(before, after),
    ...fileChanges(before, after),
    ...compare(socketRank(before), socketRank(after), narrows, SOCKET_WORDS[after.websockets ?? 'allow']),
    ...toggle(before.passkey_only, after.passkey_only, narrows, 'The demand for a passkey'),
  ];
}

export function expiryChanges(before: Envelope, after: Envelope): Note[] {
  const text = after.expires ? `Its permissions end on ${after.expires}` : 'Its permissions no longer expire';
  return compare(expiryTime(before.expires), expiryTime(after.expires), widens, text);
}
