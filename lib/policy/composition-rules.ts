import type { Verb } from '@/lib/action/action';
import { carriesData } from './carries-data';
import type { Joined } from './composition';
import type { Marking, Term } from './envelope';
import { matchHost, type SharedComposition } from './envelope-set';
import { isEffect, STEP_OF } from './ladder';
import { atLeast } from './sensitivity';
import type { Situation } from './situation';
import type { Mark } from './verdict';

/** `from` is the site whose data might leave, or `undefined` if there is none. */
function meets(term: Term, { action, sensitivity }: Situation, from: string | undefined): boolean {
  if (term === 'external:open') {
    const outward = action.highVerbs.includes('communicate') || action.highVerbs.includes('publish');
    if (outward || (isEffect(action) && action.modifiers.openWorld === 'open')) return true;
    return from !== undefined && from !== action.site && carriesData(action);
  }
  if (term.startsWith('read:'))
    return action.kind !== 'noise' && atLeast(sensitivity, term.slice(5) as Marking);
  return action.verbs.includes(term as Verb);
}

/** Marks for the steps that the envelopes' own composition rules look for. */
export function watchedMarks(situation: Situation): Mark[] {
  const { envelopes, action, host } = situation;
  return envelopes.watched
    .filter((term) => meets(term, situation, action.page?.site))
    .map((term) => [`if ${term}`, host ?? action.site]);
}

function apply({ rule, owners }: SharedComposition, situation: Situation, ordinary: boolean): Joined | null {
  const { history, envelopes, matches, action } = situation;
  const last = rule.if.at(-1)!;
  const [first, ...between] = rule.if.slice(0, -1);
  if (!between.every((term) => history.run.find(`if ${term}`, () => true))) return null;
  const completes = (from: string | undefined): boolean =>
    meets(last, situation, ordinary ? undefined : from);

  // The rule reaches across sites: it holds if its envelope covers this action or the first step.
  const ownerOf = (host: string | null): Joined['rules'][number] | undefined =>
    [
      ...matches,
      ...matchHost(envelopes, host, 'destination').filter(
        ({ compiled }) => compiled.waiting || !compiled.envelope.self_declared,
      ),
    ]
      .map(({ compiled }) => owners.get(compiled))
      .find(Boolean);
  const step =
    first && history.run.find(`if ${first}`, (host, event) => completes(event.site) && !!ownerOf(host));
  if (first ? !step : !completes(action.page?.site)) return null;
  const ref = ownerOf(step ? step.key : situation.host);
  if (!ref) return null;
  return {
    step: STEP_OF[rule.decision],
    cause: 'composition',
    reason: `A rule of “${ref.envelope}” says: ${ref.text}.`,
    rules: [ref],
    earlier: step ? { at: step.event.at, site: step.event.site, summary: step.event.summary } : null,
  };
}

/** The strictest of the envelopes' own composition rules that this action completes. */
export function customComposition(situation: Situation, ordinary: boolean): Joined | null {
  let strictest: Joined | null = null;
  for (const shared of situation.envelopes.composition) {
    const joined = apply(shared, situation, ordinary);
    if (joined && (!strictest || joined.step > strictest.step)) strictest = joined;
  }
  return strictest;
}
