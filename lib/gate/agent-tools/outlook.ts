import type { Standing } from '@/lib/approvals/standing';
import { grantOfTerms } from '@/lib/delegation/authority';
import type { Delegation } from '@/lib/delegation/delegation';
import { ACTION_NAMES, type ActionName, type Ask, kindOf, workTargetsOf } from '@/lib/delegation/proposal';
import type { Effect } from '@/lib/messages/proposal';
import { NO_AUTHORITY } from '@/lib/policy/authority';
import { decide } from '@/lib/policy/decide';
import { describeRule } from '@/lib/policy/describe';
import type { Envelope } from '@/lib/policy/envelope';
import { type CompiledEnvelope, indexEnvelopes, matchHost } from '@/lib/policy/envelope-set';
import { History } from '@/lib/policy/history';
import { hostOf } from '@/lib/policy/sites';
import { imagine } from './imagined';

const originsOf = (targets: string[]): string[] => [...new Set(targets.map((each) => new URL(each).origin))];

/** The envelopes that a delegation's sites fall under. */
export function envelopesOver(standing: Standing, envelope: Delegation): CompiledEnvelope[] {
  return originsOf(envelope.authority.targets).flatMap((origin) => envelopesAt(standing, origin));
}

function envelopesAt({ envelopes }: Standing, origin: string): CompiledEnvelope[] {
  return matchHost(envelopes, hostOf(origin), 'destination').map(({ compiled }) => compiled);
}

/**
 * Judges an ordinary action without the grant and with it. Rules with conditions are set aside and listed, since
 * an action with no facts would meet them all, and the card would show less than approval permits.
 */
async function effectAt(
  standing: Standing,
  envelope: Delegation,
  name: ActionName,
  origin: string,
): Promise<Effect> {
  const matching = envelopesAt(standing, origin);
  const plain = (waiting: boolean): Envelope[] =>
    matching
      .filter((each) => each.waiting === waiting)
      .map(({ envelope }) => ({
        ...envelope,
        budgets: [],
        rules: envelope.rules.filter(({ when }) => !when),
      }));
  const envelopes = indexEnvelopes(plain(false), plain(true));
  const action = await imagine(name, `${origin}/`);
  const now = Date.now();
  const grants = [{ ...grantOfTerms(envelope, now, true), expiresAt: Infinity }];
  const except = matching
    .flatMap((each) => each.envelope.rules)
    .filter(
      ({ verb, when, decision, otherwise }) =>
        when && kindOf(name).verbs.includes(verb) && [decision, otherwise].includes('deny'),
    );
  // "edit" is three verbs, and a rule may deny only one of them.
  const judged = (given: typeof grants): Effect['now'][] =>
    action.verbs.map((verb) => {
      const alone = { ...action, verbs: [verb], highVerbs: action.highVerbs.filter((each) => each === verb) };
      return decide(alone, envelopes, { ...NO_AUTHORITY, grants: given }, new History([]), now).decision;
    });
  const [before, after] = [judged([]), judged(grants)];
  const gained = after.findIndex((decision, at) => decision !== before[at]);
  const shown = gained >= 0 ? gained : Math.max(after.indexOf('allow'), 0);
  return {
    action: name,
    sites: [new URL(origin).host],
    now: before[shown]!,
    after: after[shown]!,
    except: except.map(describeRule),
  };
}

/** What a proposal would permit beyond the site envelopes. */
export async function effectsOf(standing: Standing, ask: Ask, envelope: Delegation): Promise<Effect[]> {
  // Comments and messages are one verb, so leave for either is leave for both.
  const asked = ask.allow.map(({ action }) => (action === 'message' ? 'comment' : action));
  const merged = new Map<string, Effect>();
  for (const name of ACTION_NAMES.filter((each) => asked.some((action) => action === each))) {
    for (const origin of originsOf(workTargetsOf(ask))) {
      const effect = await effectAt(standing, envelope, name, origin);
      const key = JSON.stringify({ ...effect, sites: [] });
      merged.set(key, { ...effect, sites: [...(merged.get(key)?.sites ?? []), ...effect.sites] });
    }
  }
  return [...merged.values()];
}
