import type { Action } from '@/lib/action/action';
import { isChatTurn } from '@/lib/action/chats/turn';
import { carriesData } from './carries-data';
import { customComposition, watchedMarks } from './composition-rules';
import { isEffect, STEP, type Finding } from './ladder';
import { ORDINARY, type RunHistory } from './run';
import { atLeast } from './sensitivity';
import { coversHost } from './sites';
import type { Situation } from './situation';
import type { Mark, Verdict } from './verdict';

export interface Joined extends Finding {
  earlier: Verdict['earlier'];
}

type Earlier = NonNullable<Verdict['earlier']>;
type Source = 'restricted' | 'confidential' | 'credential';

const AFTER: Record<Source, (site: string) => string> = {
  restricted: (site) => `read ${site}, which is restricted`,
  confidential: (site) => `read ${site}, which is confidential`,
  credential: (site) => `created a credential on ${site}`,
};

function ask(path: string, text: string, reason: string, earlier: Earlier | null): Joined {
  const rules = [{ envelope: null, path: `composition.${path}`, text }];
  return { step: STEP.confirm, cause: 'composition', reason, rules, earlier };
}

function earlierStep(
  run: RunHistory,
  kind: string,
  passes: Parameters<RunHistory['find']>[1],
): Earlier | null {
  const found = run.find(kind, passes);
  return found && { at: found.event.at, site: found.key, summary: found.event.summary };
}

/** A top-level navigation never counts: a redirect can carry on what an agent began. */
function madeBySite({ action, pageHost }: Situation): boolean {
  if (isChatTurn(action)) return false;
  return (
    !action.agentActed && pageHost !== null && action.channel !== 'navigation' && action.channel !== 'tool'
  );
}

const route = ({ action, host }: Situation): string => `${action.page?.site} ${host}`;

export function isOrdinary(situation: Situation, kind: string = ORDINARY): boolean {
  // A prompt is never the site's own words.
  if (isChatTurn(situation.action)) return false;
  if (madeBySite(situation)) return true;
  return situation.action.channel !== 'navigation' && situation.history.run.has(kind, route(situation));
}

/** Any address can be named `/login`, so the name counts only in a form sent from the site's own page. */
function isSignIn({ signIn, page, site, vouchedBy, channel }: Action): boolean {
  if (!signIn) return false;
  return vouchedBy === 'pack' || (page ? page.site === site : channel === 'fetch');
}

/** Sites that the person marked confidential in one envelope are not new to each other. */
function markedTogether({ matches }: Situation, host: string | null): boolean {
  return matches.some(({ compiled: { envelope }, side, specificity }) => {
    const marked = envelope.sensitivity === 'confidential' && !envelope.self_declared;
    return marked && side === 'destination' && specificity > 0 && coversHost(envelope.sites, host);
  });
}

/** The earlier step on another site whose data this action could carry. The open page counts as read. */
function sourceOf(kind: Source, situation: Situation): Earlier | null {
  const { action, history, pageHost, pageSensitivity, now } = situation;
  const foreign = (site: string, host: string | null): boolean =>
    site !== action.site && !(kind === 'confidential' && markedTogether(situation, host));
  const earlier = earlierStep(history.run, kind, (site, event) =>
    foreign(site, site === event.site ? event.host : event.pageHost),
  );
  if (earlier || kind === 'credential' || !action.page || !atLeast(pageSensitivity, kind)) return earlier;
  const { site } = action.page;
  return foreign(site, pageHost) ? { at: now, site, summary: `Read a page of ${site}` } : null;
}

/** Each source that makes sending to this site ask, with the mark that an approval leaves. */
function dataLeaving(situation: Situation, marks: Mark[]): Joined | null {
  const { action, history } = situation;
  let joined: Joined | null = null;
  for (const kind of ['restricted', 'credential', 'confidential'] as const) {
    const cleared = kind === 'credential' ? 'credential cleared' : 'familiar';
    if (kind !== 'restricted' && history.run.has(cleared, action.site)) continue;
    const earlier = sourceOf(kind, situation);
    if (!earlier || !carriesData(action)) continue;
    if (kind !== 'restricted') marks.push([cleared, action.site]);
    const reason = `This could carry data to ${action.site}, and earlier in this run the agent ${AFTER[kind](earlier.site)}.`;
    joined ??= ask(
      kind,
      `Sending data elsewhere asks once an agent has ${AFTER[kind]('a site')}`,
      reason,
      earlier,
    );
  }
  return joined;
}

function secretLeaving(situation: Situation, source: Earlier | null): Joined | null {
  const { action, history } = situation;
  const secret = action.facts.secrets.find(({ type }) => !isOrdinary(situation, `${ORDINARY} ${type}`));
  if (!secret) return null;
  // A secret typed into a site's own form may have been picked up on any other site of the run.
  const elsewhere = earlierStep(history.run, 'visited', (site) => site !== action.site);
  const crossSite = action.page !== null && action.page.site !== action.site;
  const leaves = crossSite || isChatTurn(action);
  if (!leaves && !(elsewhere && (isEffect(action) || action.page === null))) return null;
  const reason = `This would send a secret (${secret.type}) to ${action.site}.`;
  return ask(
    'secret',
    'A secret that leaves for another site asks',
    reason,
    source ?? (crossSite ? null : elsewhere),
  );
}

function codeExecuted({ action, history }: Situation): Joined | null {
  const earlier = action.verbs.includes('execute') ? earlierStep(history.run, 'code', () => true) : null;
  const reason = `This runs code, and earlier in this run the agent wrote code on ${earlier?.site}.`;
  return earlier && ask('code', 'Running code asks once an agent has written code', reason, earlier);
}

/** What the run must remember of this action, once it is sent. */
function marksOf(situation: Situation): Mark[] {
  const { action, sensitivity, pageSensitivity } = situation;
  const { site, page, verbs } = action;
  const marks: Mark[] = [];
  const own = madeBySite(situation);
  if (own && page?.site !== site) marks.push([ORDINARY, route(situation)]);
  if (own) for (const { type } of action.facts.secrets) marks.push([`${ORDINARY} ${type}`, route(situation)]);

  // A widget or picture that a page embeds from another site is not a visit to that site.
  const embedded = page !== null && page.site !== site && (own || action.channel === 'asset');
  const visited = action.kind !== 'noise' && !embedded;
  const reads = action.kind === 'read' || action.kind === 'unknown' || action.channel === 'navigation';
  for (const kind of ['restricted', 'confidential'] as const) {
    if (visited && reads && atLeast(sensitivity, kind)) marks.push([kind, site]);
    if (page && atLeast(pageSensitivity, kind)) marks.push([kind, page.site]);
  }
  if (!visited) return marks;

  marks.push(['visited', site], ...watchedMarks(situation));
  // After a confidential read only an approval makes a site familiar, or a plain link would open the way.
  if (!sourceOf('confidential', situation)) marks.push(['familiar', site]);
  if (action.signIn || !isEffect(action)) return marks;
  if (verbs.includes('issue_credential')) marks.push(['credential', site]);
  const writes = verbs.some((verb) => verb === 'create' || verb === 'update' || verb === 'append');
  if (writes && action.domain === 'code') marks.push(['code', site]);
  return marks;
}

/** Joins an action with the earlier steps of its run (AARS §13–14). */
export function compose(situation: Situation): { joined: Joined | null; marks: Mark[] } {
  const marks = marksOf(situation);
  let joined: Joined | null = null;
  if (!isSignIn(situation.action)) {
    const ordinary = isOrdinary(situation);
    const leaving = ordinary ? null : dataLeaving(situation, marks);
    const builtIn = secretLeaving(situation, leaving?.earlier ?? null) ?? leaving ?? codeExecuted(situation);
    // An envelope's own rule is at least as strict as a built-in one.
    joined = customComposition(situation, ordinary) ?? builtIn;
  }
  return { joined, marks: marks.filter(([kind, key]) => !situation.history.run.has(kind, key)) };
}
