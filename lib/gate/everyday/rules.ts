import type { Browser } from 'wxt/browser';
import type { Scope } from '@/lib/messages/guard';
import { PERMISSIONS_POLICY } from './prelude';

type Rule = Browser.declarativeNetRequest.Rule;
type Condition = Browser.declarativeNetRequest.RuleCondition;

/** The backstop's rules have ids below this. */
export const RULE_IDS = 1000;
/** Requests of service and shared workers. */
export const NO_TAB = -1;
const MAX_FILTER = 2000;
const LAUNCH_PREFIX = '|ambit-launch:';

const EMBEDDED_PDF: Condition = {
  resourceTypes: ['object', 'sub_frame'],
  responseHeaders: [{ header: 'content-type', values: ['application/pdf*', 'text/pdf*'] }],
  excludedResponseHeaders: [{ header: 'content-disposition', values: ['attachment*'] }],
};

/** What the backstop has to cover. */
export interface Cover {
  launch: string;
  scopes: Scope[];
  guarded: number[];
  armed: number[];
  /** Armed tabs whose page loaded before the tap came. */
  early: number[];
  /** Tabs that are known to be unguarded. A new tab is in neither list. */
  free: number[];
  /** Of the documents in guarded tabs. */
  hosts: string[];
  /** Of GET requests that a waiting page stands in for. Loading one again would send it. */
  addresses: string[];
}

const block = (condition: Condition): Omit<Rule, 'id'> => ({
  priority: 1,
  action: { type: 'block' },
  condition,
});

const numbered = (rules: (Omit<Rule, 'id'> | false)[]): Rule[] =>
  rules.filter((rule) => rule !== false).map((rule, index) => ({ ...rule, id: index + 1 }));

const sitesOf = (scopes: Scope[]): string[] =>
  scopes.flatMap((scope) => (scope.kind === 'site' ? scope.site : []));

/** Rules that outlive the browser, and so stand before the worker has started. */
export function lastingRules({ scopes, addresses }: Cover): Rule[] {
  if (scopes.some(({ kind }) => kind === 'everything'))
    return numbered([block({ urlFilter: '|http' }), block({ urlFilter: '|ws' })]);
  const filters = [
    ...sitesOf(scopes).map((site) => `||${site}^`),
    ...addresses.map((url) => (url.length > MAX_FILTER ? `|${url.slice(0, MAX_FILTER)}` : `|${url}^`)),
  ];
  return numbered(filters.map((urlFilter) => block({ urlFilter, resourceTypes: ['main_frame'] })));
}

/** Rules about tabs, whose ids end with the browser. Only an armed tab is let through, to its tap. */
export function sessionRules({ launch, scopes, guarded, armed, early, free, hosts }: Cover): Rule[] {
  const siteHosts = sitesOf(scopes).map((site) => site.replace(/:\d+$/, ''));
  const header = { header: 'Permissions-Policy', operation: 'append', value: PERMISSIONS_POLICY } as const;
  return numbered([
    block({ urlFilter: LAUNCH_PREFIX + launch }),
    guarded.length > 0 && block({ tabIds: guarded }),
    // A new tab sends its first request before anything can attach to it.
    hosts.length > 0 && block({ initiatorDomains: hosts, excludedTabIds: [...free, NO_TAB] }),
    // A site's workers serve its unguarded tabs too, which would not load if their GETs were blocked.
    hosts.length > 0 &&
      block({
        initiatorDomains: hosts,
        tabIds: [NO_TAB],
        excludedRequestMethods: ['get', 'head', 'options'],
      }),
    siteHosts.length > 0 && block({ initiatorDomains: siteHosts, tabIds: [NO_TAB] }),
    // No tap pauses a WebSocket's handshake, so `Handshakes` lets each through by itself.
    armed.length > 0 && {
      priority: 2,
      action: { type: 'allow' },
      condition: { tabIds: armed, excludedResourceTypes: ['websocket'] },
    },
    // Such a page prefetches past the tap. No rule can tell that from a link with `download`.
    early.length > 0 && { ...block({ tabIds: early, resourceTypes: ['other'] }), priority: 3 },
    // The PDF viewer is an extension, and its frame would force the debugger out from under a running page.
    guarded.length > 0 && { ...block({ tabIds: guarded, ...EMBEDDED_PDF }), priority: 3 },
    guarded.length > 0 && {
      priority: 4,
      action: { type: 'modifyHeaders', responseHeaders: [header] },
      condition: { tabIds: guarded, resourceTypes: ['main_frame', 'sub_frame'] },
    },
  ]);
}

/** Session rules are all that outlives a reload of the extension and not a restart, so one names the launch. */
export function launchIn(rules: Rule[]): string | undefined {
  const filter = rules.find(({ condition }) => condition.urlFilter?.startsWith(LAUNCH_PREFIX));
  return filter?.condition.urlFilter?.slice(LAUNCH_PREFIX.length);
}
