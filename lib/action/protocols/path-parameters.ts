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
  const pairs = rest.flatMap((name, at) => (at % 2 === 0 ? [leaf(name, rest[at + 1] ?? '1')] : []));
  // The id stays, since it shows that the verb acts on one thing.
  const item = rest[0] === 'key' ? [] : rest.slice(1, 2);
  // A grave verb further on may be the real one.
  const whole = rest.some(isGraveVerb) ? [segments] : [];
  return {
    paths: [[...segments.slice(0, start), ...item], ...whole],
    parameters: fieldsOf(branch('', pairs), 'query'),
  };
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
