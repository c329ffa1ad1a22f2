import { effectOf } from '@/lib/action/grammar/meaning';
import { phrasesOf } from '@/lib/action/grammar/phrase';
import { fieldsOf, type Field } from '@/lib/action/parse/fields';
import { branch, leaf } from '@/lib/action/parse/tree';
import { isId } from '@/lib/action/parse/words';

const ID_NAME = /^(\w+_)?id$/;
/** Some frameworks sign each address with a digest, which they call its key. */
const DIGEST = /^[\da-f]{32,}$/;
/** Things that hold no keys, as a user or a server does. */
const KEYLESS = /^(ordinary|priced|light|marker|message|publication|money)$/;

/**
 * Splits `/order/cancel/order_id/7/key/…` after its verb. What follows is names and values, as in a query, and
 * counts as fields do: it can make the request graver, and is not what the verb acts on.
 */
export function splitParameters(segments: string[]): { paths: string[][]; parameters: Field[] } {
  const start = segments.findIndex(
    (name, at) =>
      at >= 2 &&
      ((ID_NAME.test(name) && isId(segments[at + 1] ?? '') && isAction(segments[at - 1] ?? '')) ||
        (name === 'key' && DIGEST.test(segments[at + 1] ?? '') && followsObject(segments, at - 1))),
  );
  if (start < 0) return { paths: [segments], parameters: [] };
  const rest = segments.slice(start);
  const names = rest.filter((_, at) => at % 2 === 0);
  const pairs = names.flatMap((name, at) =>
    rest.slice(at * 2 + 1, at * 2 + 2).map((value) => leaf(name, value)),
  );
  // The id stays, since it shows that the verb acts on one thing.
  const item = rest[0] === 'key' ? [] : rest.slice(1, 2);
  const path = [...segments.slice(0, start), ...item];
  // A word left over, or a grave one, may be what the request is really about.
  const mayBePath = rest.length % 2 === 1 || rest.some(isGraveVerb) || names.some(isGraveThing);
  return { paths: mayBePath ? [path, segments] : [path], parameters: fieldsOf(branch('', pairs), 'query') };
}

function isGraveThing(name: string): boolean {
  const noun = name === 'key' || ID_NAME.test(name) ? undefined : phrasesOf(name)[0]?.allNouns[0];
  return noun !== undefined && effectOf('create', noun).kind === 'high';
}

function isAction(segment: string): boolean {
  return phrasesOf(segment)[0]?.verb?.alsoNoun === false;
}

function isGraveVerb(segment: string): boolean {
  return (
    !isId(segment) &&
    !ID_NAME.test(segment) &&
    phrasesOf(segment).some(({ verb }) => verb && effectOf(verb.sense, null).kind === 'high')
  );
}

/** In `/api/create/key/…` and `/account/revoke/key/…` the key is the object. */
function followsObject(segments: string[], at: number): boolean {
  return (
    at >= 3 &&
    isAction(segments[at] ?? '') &&
    segments.slice(at - 2, at).some((each) => KEYLESS.test(phrasesOf(each)[0]?.allNouns[0]?.class ?? ''))
  );
}
