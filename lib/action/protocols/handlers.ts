import { phrasesOf } from '@/lib/action/grammar/phrase';
import type { Field } from '@/lib/action/parse/fields';
import { segmentsOf } from '@/lib/action/parse/request';
import { LIMITS } from '@/lib/action/parse/tree';

const LISTENER = /^\d+-\d+\.\w*-/;

/**
 * The rest of a path, where the query holds it: SvelteKit's `/notes/7?/delete`, CodeIgniter's
 * `index.php?/notes/delete/7`, Razor's `/Notes?handler=Delete` and Wicket's `/notes?3-1.-rows-7-delete`.
 * The server may ignore it, so the path alone counts too.
 */
export function handlersIn(fields: Field[]): string[][] {
  const handlers = fields.flatMap(({ name, value, place, nested }) => {
    if (place !== 'query' || nested) return [];
    if (/^\/\w/.test(name)) return name;
    if (LISTENER.test(name)) return name.replace(LISTENER, '').replaceAll('-', '/');
    return /^handler$/i.test(name) && /^[A-Za-z]\w{0,80}$/.test(value) ? value : [];
  });
  return [...new Set(handlers)].slice(0, LIMITS.operations + 1).map(segmentsOf);
}

/** A verb that a mark sets off in the last segment: Struts's `edit!delete.action`, and Plone's `@publish`. */
export function markedVerb(segments: string[]): string[][] {
  const [, before = '', name = ''] =
    /^(?:([\w-]{1,80})!|@@?)([a-z]\w{2,80})(\.\w+)?$/.exec(segments.at(-1) ?? '') ?? [];
  const [phrase] = phrasesOf(name);
  const isVerb = phrase?.verb?.alsoNoun === false && phrase.verb.word === phrase.words[0];
  return isVerb ? [[...segments.slice(0, -1), before, name].filter(Boolean)] : [];
}
