import type { Action, Impact, ImpactClass } from '@/lib/action/action';
import { assessImpact } from '@/lib/action/impact';
import type { Marking } from './envelope';
import { matchHost, type EnvelopeSet, type Match } from './envelope-set';
import type { History } from './history';
import { sensitivityOf } from './sensitivity';
import { hostOf, isCut } from './sites';

/** An action in its circumstances, worked out once for every step of `decide`. */
export interface Situation {
  action: Action;
  envelopes: EnvelopeSet;
  history: History;
  now: number;
  host: string | null;
  pageHost: string | null;
  /** The envelopes of the destination and of the page. */
  matches: Match[];
  sensitivity: Marking;
  pageSensitivity: Marking;
  /** Like actions sent in the last minute. */
  lastMinute: number;
  impact: Impact;
}

const FLOOR: Record<Action['kind'], ImpactClass> = {
  noise: 'IC-0',
  read: 'IC-0',
  write: 'IC-2',
  high: 'IC-3',
  unknown: 'IC-3',
};

export function situationOf(
  action: Action,
  envelopes: EnvelopeSet,
  history: History,
  now: number,
  delegationDepth = 0,
): Situation {
  // Padding before the host would otherwise take a request out from under its envelopes.
  if (isCut(action.url) && /^\w+:\/\/[^/]*$/.test(action.url)) throw new RangeError('the host was cut off');
  const host = hostOf(action.url);
  const pageHost = action.page && hostOf(action.page.url);
  const destination = matchHost(envelopes, host, 'destination');
  const page = pageHost === null || pageHost === host ? [] : matchHost(envelopes, pageHost, 'page');
  const sensitivity = sensitivityOf(host, destination, action.confidential);
  const { lastMinute, inRun } = history.run.pace(action.site, action.highVerbs[0], now);
  const impact = assessImpact(action, {
    sensitivity,
    similarLastMinute: lastMinute,
    similarInRun: inRun,
    delegationDepth,
  });
  return {
    action,
    envelopes,
    history,
    now,
    host,
    pageHost,
    // A site's manifest speaks only for requests to that site.
    matches: [
      ...destination,
      ...page.filter(({ compiled }) => compiled.waiting || !compiled.envelope.self_declared),
    ],
    sensitivity,
    pageSensitivity: pageHost === host ? sensitivity : sensitivityOf(pageHost, page),
    lastMinute,
    impact: impact.class < FLOOR[action.kind] ? { ...impact, class: FLOOR[action.kind] } : impact,
  };
}
