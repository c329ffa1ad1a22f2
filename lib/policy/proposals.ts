import Big from 'big.js';
import type { Action } from '@/lib/action/action';
import { moneyMeter } from './costs';
import { describeVerbs } from './describe';
import { DAY, splitMoney, type Budget, type Envelope, type Rule } from './envelope';
import { describeGrant, type Grant } from './grant';
import { grantFrom } from './grant-options';
import type { History, HistoryEvent } from './history';
import type { SentEvent } from './history-event';
import { mayOffer, widen } from './sample';
import { coversHost } from './sites';
import { Tally } from './tally';
import { TRUSTED_AFTER } from './trust';

/** A narrow grant to suggest on a card, once the person keeps approving this kind of action. */
export function proposeGrant(
  action: Action,
  history: History,
  now: number,
): { grant: Grant; evidence: string; sentence: string } | null {
  const { approved, denied, streak } = history.answers.record(action.site, action.highVerbs);
  const grant = action.kind === 'high' && streak >= TRUSTED_AFTER && grantFrom(action, 'shape', '30d', now);
  if (!grant) return null;
  const evidence = `You approved ${approved} of ${approved + denied} requests for ${describeVerbs(action.highVerbs)} on ${action.site}.`;
  return { grant, evidence, sentence: describeGrant(grant) };
}

/** The most that was charged to a meter in any 24 hours. */
function busiestDay(events: readonly SentEvent[], meter: string): Big {
  const tally = new Tally();
  let most = new Big(0);
  for (const { at, costs, summary } of events) {
    tally.add({ at, summary, cost: costs[meter] ?? '0' });
    const day = tally.since(at - DAY);
    if (day.gt(most)) most = day;
  }
  return most;
}

/** What an observing envelope could become: balanced, with rules and budgets that just cover what it saw. */
export function proposeEnvelope(observing: Envelope, events: Iterable<HistoryEvent>): Envelope {
  const seen = [...events]
    .filter((event) => event.type === 'sent')
    .filter(
      ({ host, pageHost }) => coversHost(observing.sites, host) || coversHost(observing.sites, pageHost),
    );
  const rules = new Map<string, Rule>();
  for (const { observed } of seen) {
    if (!observed || !mayOffer(observed)) continue;
    const { when, impactClass } = observed;
    for (const verb of observed.verbs) {
      const key = [verb, impactClass, when.amount?.lte?.slice(-3), ...Object.keys(when).sort()].join();
      const merged = widen(when, rules.get(key)?.when ?? when);
      const conditions = Object.keys(merged).length > 0 && { when: merged };
      rules.set(key, {
        verb,
        ...conditions,
        decision: 'allow',
        up_to: impactClass === 'IC-5' ? 'IC-4' : impactClass,
      });
    }
  }

  const proposed = [...rules.values()];
  const currencies = new Set(
    proposed.flatMap(({ when }) => (when?.amount?.lte ? splitMoney(when.amount.lte).currency : [])),
  );
  const budgets: Budget[] = [
    ...[...currencies].map((currency) => ({
      counts: 'money' as const,
      limit: `${busiestDay(seen, moneyMeter(currency)).toFixed()} ${currency}`,
      per: '1d',
    })),
    ...(['messages', 'posts', 'deletes'] as const)
      .map((counts) => ({ counts, limit: busiestDay(seen, counts).toNumber(), per: '1d' }))
      .filter(({ limit }) => limit > 0),
  ];
  const unbudgeted = budgets.filter(({ counts }) => !observing.budgets.some((own) => own.counts === counts));
  return {
    ...observing,
    extends: 'balanced',
    rules: [...observing.rules, ...proposed],
    budgets: [...observing.budgets, ...unbudgeted],
  };
}
