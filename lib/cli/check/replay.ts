import type { Action, ImpactClass } from '@/lib/action/action';
import { SHIPPED_CHATS } from '@/lib/action/chats/shipped';
import { classify, type Knowledge } from '@/lib/action/classify';
import { SHIPPED_PACKS } from '@/lib/action/packs/shipped';
import { NO_AUTHORITY } from '@/lib/policy/authority';
import { decide } from '@/lib/policy/decide';
import type { Envelope } from '@/lib/policy/envelope';
import { indexEnvelopes } from '@/lib/policy/envelope-set';
import { History, sentEvent } from '@/lib/policy/history';
import type { Verdict } from '@/lib/policy/verdict';
import type { Row } from './row';

export interface ReplayOptions {
  envelopes: readonly Envelope[];
  each: boolean;
  packs: boolean;
  confirmed: boolean;
}

/** One line of `ambit check --json`. Scripts rely on these keys. */
export interface Result
  extends
    Pick<Action, 'kind' | 'verbs' | 'level' | 'summary'>,
    Pick<Verdict, 'decision' | 'cause' | 'reasons'> {
  id: Row['id'];
  impactClass: ImpactClass;
}

/** Judges rows in order. An allowed row enters history, and any other counts as not sent. */
export async function* replay(rows: Row[], options: ReplayOptions): AsyncGenerator<Result> {
  const envelopes = indexEnvelopes(options.envelopes);
  const knowledge: Knowledge = {
    packs: options.packs ? SHIPPED_PACKS : [],
    chats: options.packs ? SHIPPED_CHATS : [],
    shapes: { get: () => (options.confirmed ? { type: 'approval' } : undefined) },
  };
  const history = new History();
  let now = rows.find(({ at }) => at !== null)?.at ?? Date.now();
  for (const [index, { id, at, intent }] of rows.entries()) {
    now = at ?? now;
    const action = await classify(intent, knowledge);
    const verdict = decide(action, envelopes, NO_AUTHORITY, history, now);
    const { decision, cause, impact } = verdict;
    // With no card to open, nothing else says what was not understood.
    const doubts = cause === 'unknown' ? action.evidence.slice(0, 1) : [];
    const reasons = [...verdict.reasons, ...doubts.map(({ because }) => `${because}.`)];
    const sent =
      decision === 'allow' && !options.each && sentEvent(String(index), action, verdict, history, now);
    if (sent) history.add(sent);
    const { kind, verbs, level, summary } = action;
    yield { id, kind, verbs, level, impactClass: impact.class, decision, cause, summary, reasons };
  }
}
