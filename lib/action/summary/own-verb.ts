import { EFFECTS, type Finding } from '@/lib/action/finding';
import { phrasesOf } from '@/lib/action/grammar/phrase';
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

export function sayVerb(word: string): string {
  const spelt = word === 'rollback' ? 'roll back' : word;
  return spelt.charAt(0).toUpperCase() + spelt.slice(1);
}

/** How a summary starts if the API's verb says more than the effect's. */
export function ownVerbOf({ says, verbs }: Finding, word = ''): string | undefined {
  const isVague = /^(confirm|complete|finalize)$/.test(word) && !/^(transact|update)$/.test(verbs[0] ?? '');
  // To mute or rename sounds like tidying up, which a change of access is not.
  const isTooMild =
    verbs.includes('change_privilege') &&
    /^(tidy|light|copy)$/.test(phrasesOf(word)[0]?.verb?.sense ?? '') &&
    !word.endsWith('lock');
  return OWN_VERBS.has(word) && !PLAIN_ENOUGH.has(says) && !isVague && !isTooMild ? sayVerb(word) : undefined;
}
