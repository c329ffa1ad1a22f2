import type { Finding } from '@/lib/action/finding';
import { keyOf, type Field } from '@/lib/action/parse/fields';

const STATE_KEY = /^(?:(\w+)_)?(?:status|state)(?:_(?:code|name))?$/;
/** Any other word names one aspect of a thing, as in `sync_status`. */
const OF_THE_WHOLE =
  /^(post|new|page|comment|order|review|moderation|publish|publication|lifecycle|target|to|desired|item|entity|record|row|object|employment)$/;
const QUALIFIER = /^((\w+_)?(status|state|visibility|privacy)|soft|hard|permanently|wc)_|_by_\w+$/g;
/** Deeper down, the sender may be free to choose the word, as the key of a row. */
const CONDITIONS = /^((input|params|query)[.[])?(filters|where|conditions|criteria)[.[\]]/i;
/** A view or a search has more names for them, at any depth. */
const FILTERS = /(^|[.[])(filters?|where|conditions|criteria|rules|all|any|columns)[.[\]]/i;
const VIEW = /^(view|search|savedsearch|dashboard|report|widget|layout)$/;

/** Whether a field holds the state of the thing that is changed. */
export function isStateKey(key: string, noun?: string): boolean {
  const [isState, of] = STATE_KEY.exec(key) ?? [];
  return isState !== undefined && (of === undefined || of === noun || OF_THE_WHOLE.test(of));
}

/** `PAGE_STATE_DELETED`, `Status.Deleted` and `deleted_by_user` are all `deleted`. */
export function stateIn(value: string): string {
  const text = value.trim();
  if (!/^[\w .:/#-]{1,100}$/.test(text)) return '';
  return keyOf(text.replace(/^\S*[.:/#](?=\w)/, '')).replace(QUALIFIER, '');
}

/** A saved view of published pages publishes none. */
export function isCondition(field: Pick<Field, 'name'> & Partial<Field>, named: Finding): boolean {
  return (onlyLooks(named) ? FILTERS : CONDITIONS).test(field.name) || operatorOf(field) !== undefined;
}

export function onlyLooks({ kind, noun = '' }: Finding): boolean {
  return kind === 'read' || VIEW.test(noun);
}

/** PostgREST writes its conditions in the query: `?status=eq.draft`. */
export function operatorOf({ place, value = '' }: Partial<Field>): string | undefined {
  return place === 'query' ? /^(n?eq|gte?|lte?|not|i?like|is)\./.exec(value)?.[1] : undefined;
}
