import { EFFECTS, type Judged } from '@/lib/action/finding';
import { phrasesOf } from '@/lib/action/grammar/phrase';
import { isFalse, isOff, type Field } from '@/lib/action/parse/fields';
import { setOf } from '@/lib/action/parse/words';

/** The verbs of APIs that tell a person more than their effect's: to approve and to reject are both decisions. */
export const OWN_VERBS = setOf(`approve reject decline deny accept suspend unsuspend ban unban block unblock
  kick promote demote impersonate share unshare transfer freeze unfreeze lock unlock join leave enable disable
  activate deactivate reactivate revoke deploy redeploy restart reboot retry rerun rollback rebuild scale
  migrate build start stop pause resume install uninstall upgrade downgrade restore reset clear empty
  anonymize overwrite rotate regenerate archive unarchive move rename copy duplicate clone star unstar pin
  unpin mute unmute close reopen resolve complete assign unassign unfollow unsubscribe upload import push
  sell ship fulfill book reserve renew redeem confirm finalize reverse sign`);

/** These say what matters most already, whatever the API calls it. */
const PLAIN_ENOUGH = new Set(
  [
    EFFECTS.send,
    EFFECTS.invite,
    EFFECTS.publish,
    EFFECTS.unpublish,
    EFFECTS.forward,
    EFFECTS.disarm,
    EFFECTS.trash,
    EFFECTS.delegate,
    EFFECTS.disclose,
  ].map(({ says }) => says),
);

/** One of these, when false, turns `setBan` or `/lock` into its opposite. */
const SWITCH = /^(value|state|status|flag|on|enabled?|active)$/;

export function sayVerb(word: string): string {
  const spelt = word === 'rollback' ? 'roll back' : word;
  return spelt.charAt(0).toUpperCase() + spelt.slice(1);
}

/**
 * The verb as the API wrote it, if the server must act on that word and on no other. An agent can add
 * `action=reject` to an approval, so a word in a field never heads a card.
 */
export function certainWord([lead, ...rest]: [Judged, ...Judged[]]): string | undefined {
  const { word, noun, operation } = lead;
  const { standing, context, selectedBy, method, segments, fields } = operation;
  if (word === undefined || standing === 'hint' || context || selectedBy || method === 'DELETE') return;
  if (rest.some((other) => other.kind !== 'read' && contradicts(other, lead))) return;
  const phrases = phrasesOf(segments.at(-1) ?? '');
  const hasRival = phrases.some(({ words, container }) => {
    const verbs = words.filter((each) => phrasesOf(each)[0]?.verb?.alsoNoun === false);
    // In `moveMailToFolder` the folder is what counts, and is not what moves.
    return verbs.some((each) => each !== word) || (container !== null && container.word === noun);
  });
  return hasRival || phrases.length > 1 || isUndone(word, fields) ? undefined : word;
}

/** How a summary starts if the API's verb says more than the effect's. */
export function ownVerbOf({ says }: Judged, word: string | undefined): string | undefined {
  return word !== undefined && OWN_VERBS.has(word) && !PLAIN_ENOUGH.has(says) ? sayVerb(word) : undefined;
}

function contradicts({ word, kind, doubt }: Judged, lead: Judged): boolean {
  return word === undefined ? kind === 'unknown' && doubt === undefined : word !== lead.word;
}

export function isUndone(word: string, fields: Field[]): boolean {
  const stem = word.replace(/^un/, '').slice(0, 4);
  return fields.some(({ key, value }) =>
    /^(undo|reverse|revert|remove)$/.test(key) || key === `un${word}`
      ? !isOff(value)
      : isFalse(value) && (SWITCH.test(key) || key.split('_').some((part) => part.startsWith(stem))),
  );
}
