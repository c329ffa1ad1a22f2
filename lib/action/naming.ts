import type { Facts } from './action';
import { sha256 } from './digest';
import { bareSegment, isPlumbing } from './grammar/path';
import { phrasesOf } from './grammar/phrase';
import { PATH, type Operation } from './operation';
import { isCsrfKey, isOff, type Field } from './parse/fields';
import { isId, singular } from './parse/words';
import { isSecretKey, maskSegments } from './secrets/mask';

const MAX_NAME = 500;
const ID_KEY =
  /(^|_)(ids?|uids?|uuid|number|slug)$|^(path|file|filename|repo|repo_name|owner|user|username|users|channel|ts|mbox|name|post|item|email|url|branch)$/;
const CHANGING_ID =
  /^(client(_\w+)?|request|trace|correlation|session|idempotency|mutation|device|message)_id$/;
/** Flags that decide between a trial and the real thing. */
const SWITCH_KEY =
  /draft|dry_?run|preview|validate_only|save_?only|^(test|simulate|confirm|force|permanent(ly)?)$/;

/** Keeps a long name short, and still its own. */
async function bounded(name: string): Promise<string> {
  return name.length > MAX_NAME ? `${name.slice(0, MAX_NAME)}…#${(await sha256(name)).slice(0, 32)}` : name;
}

/** A secret still has to tell two things apart, so a few digits of its hash stand for it. */
async function withoutSecrets(values: string[]): Promise<string[]> {
  const masked = maskSegments(values);
  return Promise.all(
    values.map(async (value, at) => (masked[at] === value ? value : `~${(await sha256(value)).slice(0, 6)}`)),
  );
}

function isVerbSegment(segment: string): boolean {
  const [phrase] = isId(segment) ? [] : phrasesOf(segment);
  return /^autosaves?$/.test(segment) || (phrase?.words.length === 1 && phrase.verb?.alsoNoun === false);
}

/** The thing that a path and its fields point at, such as `post/5`, and the fields that narrow it further. */
function locate(segments: string[], fields: Field[]): { path: string[]; ids: Field[] } {
  const path = segments.filter((segment) => !isPlumbing(segment)).map(bareSegment);
  if (path.length > 1 && isVerbSegment(path.at(-1) ?? '')) path.pop();
  const last = path.at(-1) ?? '';
  const noun = singular(last);
  const ids = fields.filter(
    ({ key, value, depth }) =>
      (ID_KEY.test(key) || key === noun) &&
      depth <= 2 &&
      !isOff(value) &&
      !isSecretKey(key) &&
      !(CHANGING_ID.test(key) && /^[\da-f-]{32,36}$/i.test(value) && key !== 'message_id'),
  );
  if (isId(last))
    return {
      path,
      ids: ids.filter(({ key, value, depth }) => /^ids?$/.test(key) && depth === 0 && value !== last),
    };
  const own = new Set(
    ids
      .filter(({ key, depth }) => depth === 0 && [noun, `${noun}_id`].includes(key))
      .map(({ value }) => value),
  );
  const [only, other] = own;
  if (only !== undefined && other === undefined && isId(only) && !ids.some(({ key }) => key === 'id'))
    return { path: [...path, only], ids: [] };
  const [first, second] = ids;
  return first?.key === 'id' && second === undefined
    ? { path: [...path, first.value], ids: [] }
    : { path, ids };
}

/** What is acted on, the same by every route to it. */
export async function resourceOf(
  host: string,
  segments: string[],
  fields: Field[],
  facts: Pick<Facts, 'recipients' | 'payee'>,
): Promise<string> {
  const { path, ids } = locate(segments, fields);
  const steps = (await withoutSecrets(path)).map((step) => (isId(step) ? step : singular(step)));
  // The people decide which message or payment it is. Its own id changes with every new attempt.
  const people = [...(facts.recipients ?? []), ...(facts.payee === null ? [] : [facts.payee])];
  const narrowing = people.length > 0 ? ids.filter(({ key }) => !/^(id|name)$/.test(key)) : ids;
  const pairs = [...new Set(narrowing.map(({ key, value }) => `${key}=${value}`))].sort();
  // Values may be anybody's text, so only their hash is kept.
  const which = pairs.length > 0 ? `#${(await sha256(pairs.join('\n'))).slice(0, 12)}` : '';
  return bounded(
    `${[host, ...steps].join('/')}${which}${people.length > 0 ? ` to ${people.sort().join(',')}` : ''}`,
  );
}

export function templateOf(segments: string[]): string {
  const masked = maskSegments(segments);
  return `/${segments.map((segment, at) => (masked[at] !== segment || (isId(segment) && !isPlumbing(segment)) ? '{id}' : segment)).join('/')}`;
}

/**
 * What the person confirms. It holds every name that picks an operation and the grave verbs found, so that
 * correcting a draft does not also lower the send that has the same fields.
 */
export async function shapeOf(
  endpoint: string,
  operations: Operation[],
  fields: Field[],
  highVerbs: string[],
  layout: string[],
): Promise<string> {
  const names = operations
    .filter(({ source }) => source !== PATH || operations.length > 1)
    .map(({ method, segments, standing }) =>
      standing === 'opaque'
        ? segments.join('/')
        : `${method === 'CALL' ? '' : method}${templateOf(segments)}`,
    );
  const fieldNames = new Set(
    fields.map(({ name, key, value, place }) => {
      const state = SWITCH_KEY.test(key) && !isCsrfKey(key) ? (isOff(value) ? '=off' : '=on') : '';
      return `${place === 'query' ? '?' : ''}${name.replace(/\[\d+\]/g, '[]')}${state}`;
    }),
  );
  const parts = [[...new Set(names)].sort(), maskSegments([...fieldNames].sort()), highVerbs];
  // A layout is long, and may hold a word of somebody's text.
  const laidOut = layout.length > 0 ? [`#${(await sha256(layout.join('\n'))).slice(0, 32)}`] : [];
  return bounded([endpoint, ...parts.map((part) => `[${part.join(' ')}]`), ...laidOut].join(' '));
}
