import { Impact, type Action } from '@/lib/action/action';
import { withdrawn, type Authority } from './authority';
import { checkBoundBudgets, outside } from './bounds';
import { checkBudgets } from './budgets';
import { compose } from './composition';
import { budgetsOf, type EnvelopeSet } from './envelope-set';
import { checkFiles } from './files';
import { granted } from './grant';
import type { History } from './history';
import { OUTCOME, STEP, stricter, type Finding } from './ladder';
import { permission, siteManifest } from './permission';
import { situationOf, type Situation } from './situation';
import { socketLimit } from './sockets';
import { distrust } from './trust';
import type { Verdict } from './verdict';

/** Judges one action. The same arguments always give the same verdict, and an error gives a denial. */
export function decide(
  action: Action,
  envelopes: EnvelopeSet,
  authority: Authority,
  history: History,
  now: number,
): Verdict {
  try {
    const depth = Math.max(0, ...(authority.bounds ?? []).map((bound) => bound.depth));
    return judge(situationOf(action, envelopes, history, now, depth), authority);
  } catch (error) {
    return failed(error, envelopes);
  }
}

function judge(situation: Situation, authority: Authority): Verdict {
  const { action, impact, matches, history, now } = situation;
  const { bounds = [] } = authority;

  // The first that answers: Stop, a delegation's limits, a `deny` rule, a grant, then rules and the risk envelope.
  const { refusal, finding } = permission(situation);
  const answer =
    withdrawn(authority, action) ??
    outside(bounds, situation) ??
    refusal ??
    granted(authority.grants, situation) ??
    finding;

  // The rest only tighten.
  const { joined, marks } = compose(situation);
  const budgets = checkBudgets(action, budgetsOf(matches, now), history, now);
  const delegated = checkBoundBudgets(bounds, situation);
  const wary = answer.wouldHave ? null : distrust(situation, budgets.statuses);
  const ceiling = impact.class === 'IC-5' ? CEILING : null;
  const limits = [
    joined,
    checkFiles(situation),
    socketLimit(situation),
    budgets.finding,
    delegated.finding,
    siteManifest(situation),
    wary,
    ceiling,
  ].filter((limit) => limit !== null);

  // Where both ask, the earlier step is what the person would not otherwise know, so it leads.
  const first = joined?.step === answer.step && answer.step < STEP.deny ? joined : answer;
  const deciding = limits.reduce<Finding>(stricter, first);
  const others = [answer, ...limits].filter((other) => other !== deciding && other.step >= STEP.confirm);
  const shown = deciding.step === STEP.deny ? [deciding] : [deciding, ...others];

  // Adding fields to a spread object would take a quarter of the decision's time.
  const { decision, rung } = OUTCOME[deciding.step];
  return {
    decision,
    rung,
    cause: deciding.cause,
    impact,
    rules: shown.flatMap(({ rules }) => rules),
    reasons: shown.map(({ reason }) => reason),
    budgets: [...budgets.statuses, ...delegated.statuses],
    earlier: joined?.earlier ?? null,
    passkeyOnly: matches.some(({ compiled }) => compiled.envelope.passkey_only),
    wouldHave: deciding.wouldHave ?? null,
    policyVersion: situation.envelopes.version,
    marks,
    ...(bounds.length > 0 && { delegations: bounds.map(({ id }) => id) }),
  };
}

const CEILING: Finding = {
  step: STEP.two_person,
  cause: 'impact',
  reason: 'This is critical enough to need two people’s approval, whatever the rules say.',
  rules: [{ envelope: null, path: 'ceiling', text: 'Critical actions need two people' }],
};

function failed(error: unknown, envelopes: EnvelopeSet): Verdict {
  const unjudged = { level: 'unknown', evidence: 'Not assessed.' };
  const factors = Object.keys(Impact.shape.factors.shape).map((name) => [name, unjudged]);
  // The error's message could quote the request, and reasons enter receipts.
  const kind = error instanceof Error ? error.name : 'error';
  return {
    ...OUTCOME[STEP.deny],
    cause: 'unknown',
    impact: Impact.parse({ class: 'IC-3', factors: Object.fromEntries(factors) as unknown }),
    rules: [],
    reasons: [`Ambit failed while judging this request (${kind}), so it is refused.`],
    budgets: [],
    earlier: null,
    passkeyOnly: false,
    wouldHave: null,
    policyVersion: envelopes.version,
  };
}
