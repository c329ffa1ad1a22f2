import { finding } from '@/lib/action/finding';
import { isTrue } from '@/lib/action/parse/fields';
import type { Detector } from './detector';

/** A switch that writes to people outside the team. */
const OUTSIDERS =
  /^(notify|email)_(customer|client|buyer|payer|contact|recipient|subscriber|attendee|registrant|guest|invitee|tester|candidate|signer)s?$|^customer_(\w+_)?notify$|^action_email$/;

/** Work put before other people: a pull request, or a request for review. */
export const proposal: Detector = {
  examines: ['read', 'write', 'unknown'],
  detect({ key, value }, { named, keys }) {
    const isChange = named.kind !== 'read';
    // A comparison needs no title, unless it is being proposed.
    if (keys.has('title') && (named.word === 'compare' || (isChange && /^reviewers?(_ids?)?$/.test(key)))) {
      return finding('send', 'It proposes a titled change for review', 'pullrequest');
    }
    if (!isChange || value === '') return null;
    const tells =
      /^(notify|notified|cc)_(\w+_)?(ids|users|members|emails)$|^(reviewers|approvers)$/.test(key) ||
      (isTrue(value) && OUTSIDERS.test(key));
    return tells ? finding('send', `The field ${key} names people who are told of it`, 'notification') : null;
  },
};
