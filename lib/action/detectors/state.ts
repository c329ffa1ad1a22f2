import { finding, type EffectName } from '@/lib/action/finding';
import { isOff, isTrue } from '@/lib/action/parse/fields';
import { indexWords, isId } from '@/lib/action/parse/words';
import { CHANGES, type Detector } from './detector';
import { isCondition, isStateKey, stateIn } from './states';

const EFFECT_OF_STATE = indexWords({
  trash: 'trash trashed spam',
  delete: 'deleted removed destroyed purged discarded',
  cancel: 'cancelled canceled void voided',
  merge: 'merged',
  approve: 'accepted approved approve rejected reject declined',
  send: 'sent submitted',
  bill: 'paid refunded captured',
  access: 'suspended banned blocked deactivated',
  revoke: 'revoked',
  terminate: 'terminated',
} satisfies Partial<Record<EffectName, string>>);

/** Some servers are given the deed, where others are given the state that it leads to. */
const DEED =
  /^((?:pending_|should_|(?:marked_)?for_|to_be_|soft_|hard_)?)(?:(delet(?:ed?|ion))|(cancel)(?:l?ed)?)$/;

const DATED =
  /^(deleted|trashed|removed|discarded|cancell?ed|revoked)_(?:at|on|date|time)$|^date_(deleted|trashed|removed|cancell?ed)$/;
const DESTINATION =
  /^(add|flags?|(target|destination|dest|to)(_\w+)?|((add|new)_)?(folder|mailbox|parent|location|label)s?(_(ids?|name|path))?)$/;
const TRASH =
  /^((inbox|\[\w+( \w+)?\])[./]|\/)?(trash|(?<=\]\/)bin|deleted ?(items|messages)|recycle[ _]?bin|\\deleted)$/i;

/** States that are grave only on one kind of thing. */
const EFFECT_ON_THING = new Map<string, EffectName>([
  ['account closed', 'closeAccount'],
  ['account frozen', 'access'],
  ['card frozen', 'access'],
  ['campaign running', 'send'],
  ['campaign sending', 'send'],
]);

/** An update that is really a deletion, a cancellation or a decision: `status=cancelled`, `trashed=true`. */
export const state: Detector = {
  examines: CHANGES,
  detect(field, { named }) {
    const { key, value } = field;
    if (isCondition(field)) return null;
    if (
      (/^(deletes|deletions|deleted_ids|(\w+_)?to_delete)$/.test(key) ||
        (key === 'deleted' && isId(value))) &&
      !isOff(value)
    )
      return finding('delete', `The field ${key} names what to delete`, named.noun);
    const because = `The field ${key} sets a state that has this effect`;
    if (/^cancel_at(_|$)/.test(key) && !isOff(value)) return finding('cancel', because, named.noun);
    const ofThing = isStateKey(key) && EFFECT_ON_THING.get(`${named.noun} ${value.toLowerCase()}`);
    if (ofThing) return finding(ofThing, because, named.noun);
    const dated = named.verbs[0] === 'update' && !isOff(value) ? DATED.exec(key) : null;
    const flag = dated?.[1] ?? dated?.[2] ?? (isTrue(value) ? key.replace(/^(is|in)_/, '') : '');
    const toTrash = DESTINATION.test(key) && TRASH.test(value);
    const isState =
      isStateKey(key, named.noun) ||
      /^(decision|verdict|rsvp|response(_status)?|mark|(mark_)?as|flag)$/.test(key);
    const effect = toTrash ? 'trash' : effectOfState(isState ? stateIn(value) : flag, isState);
    return effect ? finding(effect, because, named.noun) : null;
  },
};

/** A bare `cancel=1` is a button, which has its own detector. */
function effectOfState(state: string, isValue: boolean): EffectName | undefined {
  const [, prefix, deletes, cancels] = DEED.exec(state) ?? [];
  const deed = deletes ? 'delete' : cancels ? 'cancel' : undefined;
  return EFFECT_OF_STATE.get(state) ?? (isValue || prefix ? deed : undefined);
}
