import { label } from '@/lib/action/facts/facts';
import { CLASS_OF, isVague } from '@/lib/action/grammar/nouns';
import { isCsrfKey, isOff, type Field } from '@/lib/action/parse/fields';
import { singular } from '@/lib/action/parse/words';
import { isSecretKey, MASK, maskSegments } from '@/lib/action/secrets/mask';
import { sayNoun } from './spoken';

/** These hold an operation's arguments, where `author` or `project` holds another thing with an id of its own. */
const WRAPPER =
  /^(inputs?|params|variables|arguments|args|data|where|payload|request|body|items|records|entries)$/;
const FILED = /^(file|folder|directory|dir|document|doc|page|content|blob|object)$/;
const LARGE = ['account', 'organization', 'org', 'workspace', 'project', 'repository', 'repo'];
const SPENDABLE = /^(money|billing|priced|credential)$/;
/** One word, and not the number of a card, an account or a phone. */
const HANDLE = /^(?!.*\d{6})[\w./-]{1,60}$/;
/** Enough to count, and few enough to mask quickly. */
const MAX_SHOWN = 3;
/** Stands for an argument of which only the name is known. */
const UNSAID = '?';
const MAX_READ = 1000;

export interface GivenNames {
  shown: string[];
  count: number;
}

/**
 * The names that an operation's fields give to what it acts on. All of them count, so that a decoy hides none.
 * They enter receipts, so only ids do, or the handle of what is deleted: any other field is what is being written.
 */
export function givenNames(fields: Field[], noun: string | undefined, deletes: boolean): GivenNames {
  const nounClass = CLASS_OF.get(noun ?? '') ?? '';
  const isNoun = (key = ''): boolean =>
    noun !== undefined && sayNoun(singular(key.replaceAll('_', ''))) === sayNoun(noun);
  const given = fields.filter(({ key, value }) => !isOff(value) && !isSecretKey(key) && !isCsrfKey(key));
  const own = given.filter(
    ({ parent, depth, value }) =>
      value !== UNSAID && (depth === 0 || (depth <= 2 && (WRAPPER.test(parent) || isNoun(parent)))),
  );
  const hasHandle = deletes && !isVague(noun) && /^(ordinary|marker|code|account)$/.test(nounClass);
  const picks: ((field: Field) => boolean)[] = [
    ({ key, value }) =>
      /^(ids?|uuid)$/.test(key) ||
      isNoun(/^(\w+)_(ids?|uuid)$/.exec(key)?.[1]) ||
      (deletes && isNoun(key) && /^\d{1,9}$/.test(value) && !SPENDABLE.test(nounClass)) ||
      (hasHandle && HANDLE.test(value) && isNoun(key.replace(/_(name|slug)$/, ''))) ||
      (/^(path|file|file_?name|file_path)$/.test(key) && (noun === undefined || FILED.test(noun))),
    ({ key }) => key === 'username' && (noun === undefined || /^(user|access)$/.test(nounClass)),
    // Beside other fields, or for one's own account, the server may take no notice of it.
    ({ key, value }) =>
      hasHandle && nounClass !== 'account' && given.length === 1 && key === 'name' && HANDLE.test(value),
  ];
  const found = picks.map((picked) => own.filter(picked)).find((each) => each.length > 0) ?? [];
  const values = [...new Set(found.map(({ value }) => value))];
  const shown = maskEach(values.slice(0, MAX_SHOWN), noun);
  return { shown: shown.some((each) => each.includes(MASK)) ? [] : shown.map(label), count: values.length };
}

/** The id of a session or an invitation is a secret, which only its noun shows. */
function maskEach(values: string[], noun = ''): string[] {
  return values.flatMap((value) => maskSegments([noun, value.slice(0, MAX_READ)]).slice(1));
}

/** A form that deletes something large has its name typed in, and may be sent to a page such as `/settings`. */
export function confirmedByName(fields: Field[]): string[] {
  const keys = fields.filter(({ depth }) => depth === 0).map(({ key }) => key);
  return LARGE.filter((noun) => keys.includes(`${noun}_name`));
}
