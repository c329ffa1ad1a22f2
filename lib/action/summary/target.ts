import type { Judged } from '@/lib/action/finding';
import { withDeedAsVerb } from '@/lib/action/grammar/deeds';
import { isVague } from '@/lib/action/grammar/nouns';
import type { Field } from '@/lib/action/parse/fields';
import { confirmedByName, givenNames } from './given-names';
import { targetInRoute } from './in-route';
import { endsInPlural, pathOf, routeOf, textOf, type Deed } from './route';
import { sayNoun, sayPlural, setOff } from './spoken';

/** What an operation acts on. */
export interface Target {
  /** In Ambit's words: "pull request", "break type". */
  thing: string | null;
  /** The head of that, as a word of the vocabulary. */
  noun?: string;
  /** In the request's words: "7", "alice/scratch". */
  name: string | null;
  /** The same, one by one and unquoted. */
  names?: string[];
  /** What it is part of: "issues/7". */
  holder: string | null;
  /** How many the request names, or `several` if it only speaks of them in the plural. */
  count?: number | 'several';
}

/** "repository alice/scratch", "comment on issues/7", "comment 9 in issues/7". */
export function sayTarget({ thing, name, holder, count = 1 }: Target): string | null {
  const things = thing !== null && count !== 1 ? (sayPlural(thing) ?? thing) : thing;
  if (things !== null && name !== null) return `${things} ${name}${holder === null ? '' : ` in ${holder}`}`;
  const what = name ?? things;
  return what !== null && holder !== null ? `${what} on ${holder}` : (what ?? holder);
}

/** `items` is the length of the longest list of ids among the fields. */
export function targetOf(findings: [Judged, ...Judged[]], fields: Field[], items: number | null): Target {
  const [{ kind, verbs, noun, operation }] = findings;
  // What a field shows has no verb of its own, and the name's is still no part of the object.
  const word = findings.find((each) => each.operation === operation && each.word !== undefined)?.word;
  const deed = { noun, word, deletes: verbs.includes('delete') };
  const route = routeOf(withDeedAsVerb(operation), deed);
  const inRoute = targetInRoute(route, deed);
  const isPicked = inRoute.name !== null || inRoute.count === 1;
  const target = isPicked ? inRoute : withFields(inRoute, fields, deed, items ?? 0);
  if (target.name !== null && target.thing !== null) return target;
  const path = pathOf(route);
  // A page's address says more than any one word of it.
  if (kind === 'read' && noun === undefined)
    return { thing: null, name: path.length > 1 ? textOf(path) : null, holder: null };
  // A POST to `/comments` makes one, while a DELETE there may take them all.
  const isWholesale = /^(clear|empty|purge|truncate|flush|wipe)$/.test(word ?? '');
  const isSeveral = isWholesale
    ? endsInPlural(route.map(({ text }) => text))
    : (deed.deletes || /^(setting|preference)$/.test(target.noun ?? '')) && endsInPlural(operation.segments);
  return isSeveral && target.count === undefined ? { ...target, count: 'several' } : target;
}

function withFields(inRoute: Target, fields: Field[], deed: Deed, items: number): Target {
  const isOpen = deed.deletes && (inRoute.noun === undefined || isVague(inRoute.noun));
  const [confirmed, rival] = isOpen ? confirmedByName(fields) : [];
  if (rival !== undefined) return { thing: null, name: null, holder: inRoute.holder };
  const target = confirmed
    ? { thing: sayNoun(confirmed), noun: confirmed, name: null, holder: null }
    : inRoute;
  const { shown, count } = givenNames(fields, target.noun, deed.deletes);
  // One id must not stand in for a list beside it.
  if (shown.length < Math.max(count, items)) return { ...target, count: Math.max(count, items) };
  if (count === 0) return target;
  return {
    ...target,
    thing: target.thing ?? 'item',
    name: shown.map(setOff).join(', '),
    names: shown,
    count,
  };
}
