import { finding, type EffectName } from '@/lib/action/finding';
import { isOff, isTrue } from '@/lib/action/parse/fields';
import { indexWords } from '@/lib/action/parse/words';
import { CHANGES, isStateKey, type Detector } from './detector';

const EFFECT_OF_STATE = indexWords({
  trash: 'trash trashed spam',
  delete: 'deleted removed destroyed purged',
  cancel: 'cancelled canceled void voided',
  merge: 'merged',
  approve: 'accepted approved approve rejected reject declined',
  send: 'sent submitted',
  bill: 'paid refunded captured',
  access: 'suspended banned blocked deactivated',
  revoke: 'revoked',
  terminate: 'terminated',
} satisfies Partial<Record<EffectName, string>>);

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
  detect({ key, value }, { named }) {
    if (/^(deletes|deletions|deleted_ids|(\w+_)?to_delete)$/.test(key) && !isOff(value))
      return finding('delete', `The field ${key} names what to delete`, named.noun);
    const because = `The field ${key} sets a state that has this effect`;
    if (/^cancel_at(_|$)/.test(key) && !isOff(value)) return finding('cancel', because, named.noun);
    const ofThing = isStateKey(key) && EFFECT_ON_THING.get(`${named.noun} ${value.toLowerCase()}`);
    if (ofThing) return finding(ofThing, because, named.noun);
    const isDated =
      /^(deleted|trashed|cancell?ed|revoked)_(at|on)$/.test(key) &&
      !isOff(value) &&
      named.verbs[0] === 'update';
    const flag = isTrue(value) || isDated ? key.replace(/^(is|in)_|_(at|on)$/g, '') : '';
    const toTrash =
      /^(add|add_label(s|_ids)|flags?|(target|destination|dest|to)(_\w+)?|folder|mailbox)$/.test(key) &&
      /^(inbox[./])?(trash|deleted ?items|recycle[ _]?bin|\\deleted)$/i.test(value);
    const effect = toTrash
      ? 'trash'
      : EFFECT_OF_STATE.get(
          isStateKey(key) || /^(decision|verdict|rsvp|response(_status)?)$/.test(key)
            ? value.trim().toLowerCase()
            : flag,
        );
    return effect ? finding(effect, because, named.noun) : null;
  },
};
