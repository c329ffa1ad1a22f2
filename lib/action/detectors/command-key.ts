import { finding } from '@/lib/action/finding';
import { judgeName } from '@/lib/action/grammar/judge';
import { nounOf, phrasesOf } from '@/lib/action/grammar/phrase';
import { call } from '@/lib/action/operation';
import { isOff, type Field } from '@/lib/action/parse/fields';
import { isId } from '@/lib/action/parse/words';
import { CHANGES, type Detector } from './detector';

const COMMAND =
  /^(save_and_|on_success_)?(delete|del|destroy|remove|purge|trash|revoke|(un)?publish|send|ban|promote|grant|approve|cancel|terminate|invite|deploy|pay|merge|takedown)(_|$)/;
/** `cancel_url` and `send_at` describe something, and `delete_after_merge` is a setting. */
const DESCRIPTION =
  /_(count|url|uri|link|path|at|on|in|after|before|if|when|date|time|type|mode|method|reason|text|label|title|message|vars?|fields?|status|policy|strategy|as|from|to|code|token|key|request|requests)(_|$)/;

/** A field whose name is the command: a submit button, or `{"deleteSheet": {…}}` in a batch. */
export const commandKey: Detector = {
  examines: CHANGES,
  detect(field, { named }) {
    if (named.signIn || (named.isLight && field.place === 'query' && field.name === 'remove')) return null;
    const key = [field.key, field.parent].find(
      (each, at) => isCommand(each, field) && (at > 0 || isOn(field.value) || isButton(field)),
    );
    if (key === undefined) return null;
    const found = judgeName(call([named.noun ?? '', rowOf(field), key], [], 'the name of a field'));
    return found.kind === 'high' && !(named.kind === 'high' && key.startsWith('send')) ? found : null;
  },
};

/** `sendInvitations: SendToNone` sends none. */
function isOn(value: string): boolean {
  return !isOff(value) && !/^send_?to_?(none|nobody)$/i.test(value);
}

/** `choices-0-DELETE` deletes one row of the form, and not the thing that the form edits. */
function rowOf({ depth, parent }: Field): string {
  if (depth > 0 || parent === '') return '';
  return parent.split('_').some((word) => nounOf(word)?.plural) ? parent : 'row';
}

/** A button with no value is sent only if pressed, while each of several forms sends its empty `DELETE`. */
function isButton({ key, parent, value, name, depth, place }: Field): boolean {
  // With no condition, it deletes every row.
  if (key === 'delete_many') return value === '';
  // Some APIs put the verb alone in the query: `POST /notes/7?trash`.
  if (place === 'query' && value === '' && /^[a-z]+$/.test(name)) return true;
  const isAlone = parent === '' ? key === name.toLowerCase() : depth === 1 && name.endsWith(`[${key}]`);
  return value === '' && isAlone && /^(delete|publish|destroy)$/.test(key);
}

function isCommand(key: string, { depth }: Field): boolean {
  return COMMAND.test(key) && depth <= 4 && !DESCRIPTION.test(key) && key.length < 60;
}

/** The same in a link, where most names only filter: `?delete=7`, `?new_role=admin`. */
export function commandInLink(
  field: Field,
  isSigned: boolean,
  path: string[],
): ReturnType<Detector['detect']> {
  const { key, value } = field;
  const isBare = value === '' && /^(delete|remove|destroy)$/.test(field.name) && isId(path.at(-1) ?? '');
  if (isOff(value) && !isBare) return null;
  if (field.depth > 0)
    return /^(cmd|command|action|do)\[/.test(field.name) && /^(delete|remove|destroy)$/.test(key)
      ? judgeName(call(key, [], 'the name of a field'))
      : null;
  if (/^(new|set|make|grant)_(role|admin|owner|permissions?)$/.test(key)) {
    return finding('access', `The field ${key} sets what someone may do`, 'user');
  }
  if (!isCommand(key, field)) return null;
  const [phrase] = phrasesOf(key.replace(/_ids?$/, ''));
  const isPlain =
    phrase !== undefined &&
    phrase.words.length === phrase.nouns.length + 1 &&
    /^(delete|del|destroy|remove|purge|revoke|ban)(_|$)/.test(key) &&
    !/filter|ads?$/.test(key);
  if (!isPlain && !isSigned) return null;
  // To take something out of a cart loses nothing.
  const cart = path.slice(-1).filter((segment) => /^(cart|basket)$/.test(segment));
  const found = judgeName(call([...cart, key], [], 'the name of a field'));
  return found.kind === 'high' || cart.length > 0 ? found : null;
}
