import { doubtedFor } from '@/lib/action/finding';
import { isFalse } from '@/lib/action/parse/fields';
import type { Detector } from './detector';
import { isCondition } from './states';

const KEEPS_OUT =
  /^(is_)?(confidential|restricted|(\w+_)?(users|members|admins|invite|internal|staff|team|domain)_only)$/;
const SAFEGUARD = /(^|_)(protection|security(_level)?)$/;
/** What somebody must pass before they get in, or before their change counts. */
const HURDLE = /(^|_)(approvals?|verification|moderation|(re|h)?captcha|waiting_room|lobby)(_|$)/;
/** Beside any other word, as in `approval_count`, a hurdle is reported on and not set. */
const SETS = /^(_|is|use|enabled?|level|email)*$|require|need/;
const ACCESS_LIST = /^(permissions?(_\w+)?|acl|restrictions|shared_link)$/;
/** Things that a password keeps from the public. An account's form leaves it empty to keep the old one. */
const SHOWN = /^(post|page|site|video|album|link|meeting)$/;

/** An edit that takes a protection away, by switching it off or setting it to nothing. */
export const cleared: Detector = {
  examines: ['write'],
  detect(field, { named }) {
    const { key, parent, value, depth } = field;
    if (named.verbs[0] !== 'update' || depth > 2 || isCondition(field, named)) return null;
    const clears =
      (KEEPS_OUT.test(key) && isFalse(value)) ||
      (isFalse(value) && setsHurdle(key === 'enabled' ? parent : key, field.name)) ||
      (SAFEGUARD.test(key) && value === '') ||
      // A form sends empty text for whatever was left alone, while `[]` and `{}` replace what was there.
      ([key, parent].some((each) => ACCESS_LIST.test(each)) && field.isEmptyGroup) ||
      (key === 'password' && SHOWN.test(named.noun ?? '') && value === '');
    return clears ? doubtedFor(named, field, 'may take a protection away') : null;
  },
};

function setsHurdle(key: string, name: string): boolean {
  return HURDLE.test(key) && SETS.test(key.replace(HURDLE, '')) && !/notif|alert/i.test(name);
}
