import { judgeName } from '@/lib/action/grammar/judge';
import { phrasesOf } from '@/lib/action/grammar/phrase';
import { call } from '@/lib/action/operation';
import type { Field } from '@/lib/action/parse/fields';
import type { Detector } from './detector';

const ORDERING =
  /^(\w+_action|(\w+_)?disposition|oper|dispatch|method_to_call|event(_id)?|kind|transition|typename|triggering_element_value|(change|request|command|mutation|operation)_(type|name))$/;
/** These say what a later gesture or event will do, or what an earlier one did. */
const PREFERENCE = /(^|_)(default|swipe|click|tap|on|last|previous|next|recommended|to)_\w*action$/;
const LIST_OF_ORDERS = /^(mutations|commands|calls|operations|ops)$/;
/** A record of what happened, or a choice of what to be told of, is named after deeds and does none. */
const ABOUT_DEEDS = /^(event|activity|history|notification|alert|setting|preference|pref|filter|view)$/;
/** The query of a change holds little but ids and switches, so there any field may give one of these. */
const PLAIN_ORDER = /^(delete|remove|destroy|(un)?publish|send|revoke|approve)$/i;
const FREE_TEXT = /(^|_)(q|query|search|term|name|title|text|tags?|label|from|source|ref|tab|filter)$/;
const NAME = /^[A-Za-z_/][\w./:$-]{0,120}$/;

/**
 * A save that is told to do something graver, in a field that only sometimes names an operation. Measurements
 * use the same fields, so it counts on writes alone.
 */
export const orderField: Detector = {
  examines: ['write'],
  detect(field, { named }) {
    const { noun = '', signIn } = named;
    if (signIn || !givesOrder(field) || (ABOUT_DEEDS.test(noun) && !field.key.endsWith('action')))
      return null;
    const name = NAME.test(field.value) ? field.value.replace(/^.*[./:]/, '') : '';
    const [phrase] = phrasesOf(name);
    const verb = phrase?.verb;
    if (!verb || verb.alsoNoun || ![phrase.words[0], phrase.words.at(-1)].includes(verb.word)) return null;
    const found = judgeName(call([noun, name], [], `the field ${field.key}`));
    return found.kind === 'high' ? found : null;
  },
};

function givesOrder({ key, parent, value, place, depth }: Field): boolean {
  return (
    (place === 'query' && depth === 0 && PLAIN_ORDER.test(value) && !FREE_TEXT.test(key)) ||
    (ORDERING.test(key) && !PREFERENCE.test(key)) ||
    (key === 'name' && LIST_OF_ORDERS.test(parent)) ||
    /^(faces source|portlet action)$/.test(`${parent} ${key}`)
  );
}
