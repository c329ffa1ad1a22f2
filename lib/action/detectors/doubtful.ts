import { finding } from '@/lib/action/finding';
import { phrasesOf } from '@/lib/action/grammar/phrase';
import { JOINT_WORK, SHARED } from '@/lib/action/grammar/stakes';
import { isOff, isTrue, keyOf } from '@/lib/action/parse/fields';
import { setOf, singular } from '@/lib/action/parse/words';
import type { Detector } from './detector';

/** Words for who may do what, for secrets, and for where data or money goes. */
const TELLING = setOf(`admin role moderator permission privilege acl collaborator invite invitee sharing
  shared anonymous password passphrase passcode secret credential certificate ssh oauth saml sso ldap
  allowlist whitelist blocklist blacklist cidr dns forwarding webhook cron retention quota iban bank payout
  payee counterparty beneficiary billing right fee pin verification authorized`);
/** In the plural, these put people somewhere. */
const PEOPLE =
  /^(\w+_)?(members|participants|users|usernames|owners|guests|agents|editors|readers|writers|viewers|managers|hosts|attendees|recipients|(member|participant|user|owner)_ids)$/;
const COUNTING = /^(max|min|num|total|show|hide|mute)_/;
const SPENDING = /^((default|max)_)?bid(_amount)?$|^(daily|lifetime)_budget$/;
const RULING = /^(allow|allowed|require|required|enforce|restrict|restricted|can|who_can|members_can)_/;
/** Who may come in, and by which door. */
const ADMITTING =
  /^((guest|link|external)_access|self_join|join_rule|(enable_)?embedding|(sign_?ups?|registrations?)(_enabled|_open)?|login_required|smtp_\w+|\w+_can_(share|invite|edit))$/;
const BANKING = /^(account_number|sort_code|swift(_code)?|bic|seats)$/;
const HANDOVER =
  /^(owned_by|transfer_to|new_owner|(in_)?reply_to(_\w+)?_id|reply_id|(to|recipient|receiver)_(user_)?ids?)$/;
const DRASTIC =
  /^(notify|permanent(ly)?|force|hard_delete|auto_(advance|renew|pay|merge|publish|deploy|approve)\w*)$/;
const SUBSCRIBED = /^(plan|price|tier|endpoint|ur[li]|callback|address|subscription|payment)(_|$)/;

/** A field that an everyday change would not have. It shows no effect for certain, so the write only becomes doubtful. */
export const doubtful: Detector = {
  examines: ['write'],
  detect({ parent, value, depth, ...field }, { named, keys }) {
    // A JSON Patch names the field that it sets in `path`.
    const key = field.key === 'path' && keys.has('op') ? keyOf(value.slice(0, 100)) : field.key;
    const { noun = '', verbs, signIn, isTentative } = named;
    if (signIn || value === '' || noun === 'draft' || depth > 2) return null;
    if (isTentative)
      return key === 'password'
        ? finding('unknown', 'It is named like a lookup, yet sends a password')
        : null;
    const isUpdate = verbs[0] === 'update';
    const isSet = !isOff(value);
    const holds =
      (isSet &&
        !isKeptPrivate(key, value) &&
        (isTelling(key) || isTelling(parent) || HANDOVER.test(key) || HANDOVER.test(parent))) ||
      (isSet &&
        verbs[0] !== 'subscribe' &&
        !named.isLight &&
        [key, parent].some((each) => PEOPLE.test(each) && !COUNTING.test(each))) ||
      (isSet && isUpdate && /^owner_(id|email)$/.test(key) && (JOINT_WORK.has(noun) || SHARED.has(noun))) ||
      (isUpdate && named.word !== 'move' && depth <= 1 && RULING.test(key)) ||
      (depth === 0 && isUpdate && named.word === undefined && isStrangeOrder(key, value)) ||
      (/(^|_)(rule|mode|type|level|status|scope)$/.test(key) &&
        /^(public|anyone|everyone|live)$/i.test(value)) ||
      (isSet && (SPENDING.test(key) || SPENDING.test(parent))) ||
      (isUpdate &&
        (ADMITTING.test(key) || (isSet && (BANKING.test(key) || (key === 'plan' && SHARED.has(noun)))))) ||
      (isSet &&
        depth > 0 &&
        /^(config|settings|auth|connection)$/.test(parent) &&
        /^(api_key|(access|refresh)_token)$/.test(key)) ||
      (isTrue(value) && DRASTIC.test(key)) ||
      (isSet && verbs[0] === 'subscribe' && SUBSCRIBED.test(key)) ||
      (isSet &&
        !named.isLight &&
        /^(user|account|email|profile)$/.test(noun) &&
        /^(email(_address)?|disabled|locked|plan|user_id|groups|group_ids)$/.test(key) &&
        !(noun === 'profile' && key === 'user_id')) ||
      (isSet && isUpdate && /^(visibility|privacy|access)$/.test(key) && !isKeptPrivate(key, value));
    return holds ? { ...named, doubt: `the field ${key} could make it more than an edit` } : null;
  },
};

/** `action=frob` beside an edit asks for something more, and nothing says what. */
function isStrangeOrder(key: string, value: string): boolean {
  const isKnown = phrasesOf(value).some(
    ({ verb, nouns }) => verb !== null || nouns.some(({ word }) => word !== key),
  );
  return /^(action|operation)$/.test(key) && !isOff(value) && !isKnown;
}

function isKeptPrivate(key: string, value: string): boolean {
  return /^(visibility|privacy|access|sharing)$/.test(key) && /^(private|hidden|secret)$/i.test(value);
}

function isTelling(key: string): boolean {
  // These only show who is asking, how something looks, or where a bill goes.
  if (
    /^client_secret$|_(colou?r|label|title|notes?|reminder)$|(^|_)(margin|padding|align|top|bottom)_right$|^right$|^billing_(address|details|city|street|country|state|name|zip|post|phone|contact)/.test(
      key,
    )
  )
    return false;
  return key.split('_', 6).some((word) => TELLING.has(singular(word)));
}
