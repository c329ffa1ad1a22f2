import { finding, type EffectName } from '@/lib/action/finding';
import { isOff, isTrue } from '@/lib/action/parse/fields';
import { indexWords, isId } from '@/lib/action/parse/words';
import { CHANGES, type Detector } from './detector';
import { isCondition, isStateKey, stateIn } from './states';

const EFFECT_OF_STATE = indexWords({
  trash: 'trash trashed spam',
  delete: 'deleted removed destroyed purged discarded tombstone tombstoned',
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

/** States that are grave only on some kinds of thing. */
const EFFECT_ON_THING: [noun: RegExp, state: RegExp, effect: EffectName][] = [
  [/^account$/, /^closed$/, 'closeAccount'],
  [/^(account|card)$/, /^frozen$/, 'access'],
  [/^(campaign|broadcast)$/, /^(running|sending|active)$/, 'send'],
  [/^(message|mail|email|draft)$/, /^(queued|sending|outbox)$/, 'send'],
  [/^(cart|basket)$/, /^(ordered|placed|completed?|confirmed|checked_out)$/, 'pay'],
  [/^(invoice|bill)$/, /^(authori[sz]ed|open|issued|finali[sz]ed|posted)$/, 'bill'],
  [/^expense$/, /^reimbursed$/, 'bill'],
  [/^(document|form)$/, /^signed$/, 'commit'],
];

/** An update that is really a deletion, a cancellation or a decision: `status=cancelled`, `trashed=true`. */
export const state: Detector = {
  examines: CHANGES,
  detect(field, { named }) {
    const { key, value } = field;
    if (isCondition(field, named)) return null;
    if (
      (/^(deletes|deletions|deleted_ids|(\w+_)?to_delete)$/.test(key) ||
        (key === 'deleted' && isId(value))) &&
      !isOff(value)
    )
      return finding('delete', `The field ${key} names what to delete`, named.noun);
    const because = `The field ${key} sets a state that has this effect`;
    if (/^cancel_at(_|$)/.test(key) && !isOff(value)) return finding('cancel', because, named.noun);
    const holdsState = isStateKey(key, named.noun);
    const ofThing =
      holdsState &&
      EFFECT_ON_THING.find(([noun, grave]) => noun.test(named.noun ?? '') && grave.test(stateIn(value)));
    if (ofThing) return finding(ofThing[2], because, named.noun);
    const dated =
      (named.verbs[0] === 'update' && !isOff(value)) || isTrue(value)
        ? DATED.exec(key.replace(/^is_/, ''))
        : null;
    const flag = dated?.[1] ?? dated?.[2] ?? (isTrue(value) ? key.replace(/^(is|in)_/, '') : '');
    const isState =
      holdsState || /^(decision|verdict|rsvp|response(_status)?|mark|(mark_)?as|flag)$/.test(key);
    const effect = effectOfState(isState ? stateIn(value) : flag, isState);
    return effect ? finding(effect, because, named.noun) : null;
  },
};

/** A bare `cancel=1` is a button, which has its own detector. */
function effectOfState(state: string, isValue: boolean): EffectName | undefined {
  const [, prefix, deletes, cancels] = DEED.exec(state) ?? [];
  const deed = deletes ? 'delete' : cancels ? 'cancel' : undefined;
  return EFFECT_OF_STATE.get(state) ?? (isValue || prefix ? deed : undefined);
}
