import { label } from '@/lib/action/facts/facts';
import { CLASS_OF, isVague } from '@/lib/action/grammar/nouns';
import { isOff, type Field } from '@/lib/action/parse/fields';
import { isId, singular } from '@/lib/action/parse/words';
import { isSecretKey, MASK, maskSegments } from '@/lib/action/secrets/mask';
import { sayNoun } from './spoken';

/** These hold an operation's arguments, where `author` or `project` holds another thing with an id of its own. */
const WRAPPER = /^(inputs?|params|variables|arguments|args|data|where|payload|request|body|items|records)$/;
const FILED = /^(file|folder|directory|dir|document|doc|page|content|blob|object)$/;
/** Largest first. */
const LARGE = ['account', 'organization', 'org', 'workspace', 'project', 'repository', 'repo'];
/** Enough to count, and few enough to mask quickly. */
const MAX_SHOWN = 3;

export interface GivenNames {
  shown: string[];
  count: number;
}

/** The names that an operation's fields give to what it acts on. All of them count, so that a decoy hides none. */
export function givenNames(fields: Field[], noun: string | undefined, deletes: boolean): GivenNames {
  const isNoun = (key: string): boolean =>
    noun !== undefined && sayNoun(singular(key.replaceAll('_', ''))) === sayNoun(noun);
  const own = fields.filter(
    ({ key, parent, depth, value }) =>
      !isOff(value) &&
      /[\p{L}\d]/u.test(value) &&
      !isSecretKey(key) &&
      depth <= 2 &&
      (depth === 0 || WRAPPER.test(parent) || isNoun(parent)),
  );
  const isPerson = /^(user|access)$/.test(CLASS_OF.get(noun ?? '') ?? '');
  const picks: ((field: Field) => boolean)[] = [
    ({ key, value }) =>
      /^(ids?|uuid)$/.test(key) ||
      isNoun(/^(\w+)_(ids?|uuid|name|number|slug)$/.exec(key)?.[1] ?? '') ||
      // A field named for the thing may hold its text instead.
      (isNoun(key) && !isVague(noun) && /^[\w.:-]{1,60}$/.test(value) && (deletes || isId(value))),
    ({ key }) => /^(path|file|file_?name|file_path)$/.test(key) && (noun === undefined || FILED.test(noun)),
    ({ key }) => key === 'username' && (noun === undefined || isPerson),
    // Anywhere else, these are what is being written.
    ({ key }) => /^(name|slug)$/.test(key) && deletes,
  ];
  const found = picks.map((picked) => own.filter(picked)).find((each) => each.length > 0) ?? [];
  const values = [...new Set(found.map(({ value }) => value))];
  const shown = values.slice(0, MAX_SHOWN).flatMap((value) => maskSegments([value]));
  return { shown: shown.some((each) => each.includes(MASK)) ? [] : shown.map(label), count: values.length };
}

/** A form that deletes something large has its name typed in, and may be sent to a page such as `/settings`. */
export function confirmedByName(fields: Field[]): string | undefined {
  const keys = fields.filter(({ depth }) => depth === 0).map(({ key }) => key);
  return LARGE.find((noun) => keys.includes(`${noun}_name`));
}
