import { finding } from '@/lib/action/finding';
import { isFalse, isOff, type Field } from '@/lib/action/parse/fields';
import { CHANGES, type Detector } from './detector';
import { isStateKey, stateIn } from './states';

const ACCESS_KEY =
  /^((new|user|member|default|org|team|account)_)?(roles?|permissions?|privileges|acl|capabilities|scopes|grants|entitlements|allowed_(ips|users|origins|domains))(_(ids?|name|level))?$|^(access|trust)_(level|type|role)$|^((is|site|make)_)?(admin|administrator|superuser|super_admin|staff|moderator)$|^(is_owner|new_owner(_\w+)?|shared?_with|memberships|invitees|invites?|collaborators|shared?_link|public_(link|url|access))$/;
const CONTROL_KEY =
  /(^|_)(2fa|mfa|totp|two_factor|two_step|firewall|protection|protected|audit_log(ging)?|sso|encryption|secret_scanning)(_|$)/;

/** A change of role or permission, or a defence switched off. */
export const access: Detector = {
  examines: CHANGES,
  detect(field, { named, words }) {
    const { key, parent, value } = field;
    if (CONTROL_KEY.test(key) || (CONTROL_KEY.test(parent) && /^(enabled|required|status)$/.test(key))) {
      // A form that creates something lists its defaults.
      const isDisarmed = key.startsWith('disable') ? !isOff(value) : isFalse(value);
      if (isDisarmed && named.verbs[0] !== 'create' && !/^(remember|skip|trust)_/.test(key))
        return finding('disarm', `The field ${key} turns a defence off`, 'protection');
    }
    if (
      named.noun !== undefined &&
      (isAuditTrail(named.noun, words) || CONTROL_KEY.test(named.noun.replace(/^two/, 'two_'))) &&
      /^(enabled?|active)$/.test(key) &&
      isFalse(value)
    ) {
      return finding('disarm', `The field ${key} turns a defence off`, named.noun);
    }
    if (locksOut(field, named.noun ?? '', words))
      return finding('access', `The field ${key} locks somebody out`, named.noun);
    if (field.name === 'acl' && field.place === 'query')
      return finding('access', 'The query names the access list', named.noun);
    const isSpeaker = key === 'role' && /^(messages?|contents|input|history)$/.test(parent);
    // To be asked to a meeting gives no right.
    const isGuest =
      /^(meeting|webinar|event)$/.test(named.noun ?? '') && parent === 'invitees' && key === 'email';
    if (named.signIn || isSpeaker || isGuest || isOff(value)) return null;
    if (/(^|\.)shared?With\./.test(field.name))
      return finding('access', 'The field share_with sets what someone may do', named.noun);
    const name = [key, parent].find((each) => ACCESS_KEY.test(each));
    return name ? finding('access', `The field ${name} sets what someone may do`, named.noun) : null;
  },
};

/** `/logging/config` governs what is recorded, while `/settings/debug-logging` is one person's choice. */
function isAuditTrail(noun: string, words: readonly string[]): boolean {
  const kind = words[words.indexOf('logging') - 1] ?? '';
  return noun === 'logging' && /^(|api|\d+|settings|config|admin|access|security)$/.test(kind);
}

function locksOut({ key, value }: Field, noun: string, words: readonly string[]): boolean {
  if (/^(user|account)$/.test(noun) && /^(is_|account_)?(active|enabled)$/.test(key)) return isFalse(value);
  // One's own status is a presence.
  if (!/^(user|employee)$/.test(noun) || words.includes('me') || words.slice(-2).join() === 'user,status')
    return false;
  if (/^active_(flag|status)$/.test(key)) return isFalse(value);
  return isStateKey(key, noun) && /^(inactive|disabled|locked)$/.test(stateIn(value));
}
