import { doubtedFor, finding, type Finding } from '@/lib/action/finding';
import { phrasesOf } from '@/lib/action/grammar/phrase';
import { JOINT_WORK, SHARED } from '@/lib/action/grammar/stakes';
import { isFalse, isOff, isTrue, keyOf, type Field } from '@/lib/action/parse/fields';
import { setOf, singular } from '@/lib/action/parse/words';
import type { Detector } from './detector';

/** A field of a write, with what the write's name says. */
interface Given extends Pick<Field, 'key' | 'parent' | 'value' | 'depth'> {
  named: Finding;
  keys: ReadonlySet<string>;
  noun: string;
  isUpdate: boolean;
  isSet: boolean;
}

/** Words for who may do what, for secrets, and for where data or money goes. */
const TELLING =
  setOf(`admin role moderator maintainer permission privilege acl collaborator invite invitee sharing
  shared anonymous password passphrase passcode secret credential certificate ssh oauth saml sso ldap
  allowlist whitelist blocklist blacklist cidr dns forwarding webhook cron retention quota iban bank payout
  payee counterparty beneficiary billing capture sieve right fee pin verification authorized overdraft withdrawal
  salary termination remit`);
/** These only show who is asking, how something looks, or where a bill goes. */
const UNTELLING =
  /^(client|api)_secret$|^bank_holiday|^request_verification_token$|^dismissed_|(^pin|socket)_id$|^use_billing$|_(colou?r|label|title|notes?|reminder)$|(^|_)(margin|padding|align|top|bottom)_right$|^right$|(^|_)billing_(address|details|city|street|country|state|name|zip|post|phone|contact)/;
const POSTAL = /^((first|last)_name|company|address_\d|city|postcode|country|phone)$/;
/** In the plural, these put people somewhere. */
const PEOPLE =
  /^(\w+_)?(members|participants|users|usernames|owners|guests|agents|editors|readers|writers|viewers|managers|hosts|attendees|recipients|(member|participant|user|owner)_ids)$/;
const ONESELF = /from|sender|organi[sz]er|creator|owner|host|calendar|user|(u|\b|_)id$/;
const ADDRESS = /^[^\s@]{1,64}@\S+$/;
const PHONE = /^((mobile|cell|sms)_?)?((tele)?phone|mobile)(_number)?$/;
const COUNTING = /^(max|min|num|total|show|hide|mute)_/;
const SPENDING =
  /^((default|max)_)?bid(_amount)?$|^(daily|lifetime)_budget$|^spend(ing)?_(limit|controls)|^(credit|margin|transfer|payment|transaction|atm)_limit|^auto_?(top_?up|reload|recharge|invest)$|^(buy_now|tip_amount|gratuity)$/;
/** Where money is sent. */
const PAID_TO = /^(paypal|venmo|wallet|bitcoin|btc|eth|crypto|upi)_(e?mail|address|account|id)$/;
/** With these off, a break-in goes unnoticed. */
const WARNINGS = /^(security|login|sign_?in|fraud|transaction)_(alert|notification|email)s?(_enabled)?$/;
const RULING = /^(allow|allowed|require|required|enforce|restrict|restricted|can|who_can|members_can)_/;
/** Who may come in, by which door, and to do what. */
const ADMITTING =
  /^((guest|link|external|all|full|write)_access|access_all|self_join|join_rule|(enable_)?embedding|(sign_?ups?|registrations?)(_enabled|_open)?|login_required|(\w+_)?(api|ssh|ftp|imap|webdav)_(access|enabled)|smtp_\w+|\w+_can_(share|invite|edit))$/;
const SIGNING_IN = /^(auth|authentication|login|lockout)_/;
const UNLOCKING =
  /^(disable|skip|bypass|no)_(auth|authentication|login|password|csrf|verification|approval)(_|$)/;
const BANKING = /^(account_number|sort_code|swift(_code)?|bic|seats)$/;
const HANDOVER =
  /^(owned_by|transfer_to|forward_to|new_owner|(in_)?reply_to(_\w+)?_id|(to|recipient|receiver)_(user_)?ids?|recipient_number)$/;
/** Switches that skip a safeguard, or let the server act later by itself. */
const DRASTIC =
  /^(notify|permanent(ly)?|irreversible|force|hard_delete|truncate|erase_(content|data|all)|autopay|(bypass|insecure)_\w+|renew_auto|apply_credit|(is_)?auto_(advance|renew|pay|collect|charge|bill|send|merge|publish|deploy|approve)\w*)$/;
/** Switches that show a thing to more people. */
const OPENING =
  /(^|_)(public|publicly|collaborative|discoverable)(_|$)|^(visible_to|publish_when)_|^enable_api$/;
/** These make a client a program that signs in, and no customer. */
const SIGN_IN_CLIENT =
  /redirect|callback|origin|grant|scope|token|secret|protocol|^app(lication)?_type$|^client_uri$/;
const SUBSCRIBED = /^(plan|price|tier|endpoint|ur[li]|callback|address|subscription|payment)(_|$)/;

const SIGNS: ((field: Given) => boolean)[] = [
  ({ isSet, key, parent, value }) =>
    isSet &&
    !isKeptPrivate(key, value) &&
    !(parent === 'billing' && (POSTAL.test(key) || (key === 'state' && /^[A-Z]{2,3}$/.test(value)))) &&
    [key, parent].some(
      (each) => isTelling(each) || HANDOVER.test(each) || SPENDING.test(each) || PAID_TO.test(each),
    ),
  // To clear such a flag takes a right away.
  ({ isUpdate, key, noun, depth }) =>
    isUpdate && depth === 0 && /^(is_)?admin$/.test(key) && !/^(setting|preference|profile)$/.test(noun),
  ({ isSet, key, parent }) => isSet && parent === 'tip' && /^(amount|value)$/.test(key),
  ({ key, value }) => WARNINGS.test(key) && isFalse(value),
  // No card on a board is frozen, or has a limit to lift.
  ({ key, noun }) => noun === 'card' && /^(is_)?frozen$|^spend(ing)?_limit/.test(key),
  // Whoever is in the new place gets what is moved or copied there.
  ({ isSet, key, noun, named }) =>
    isSet &&
    named.word === 'move' &&
    JOINT_WORK.has(noun) &&
    /^((target|to|new|destination)_)?(org|organization|workspace|team|account|owner)(_id)?$/.test(key),
  ({ isSet, key, named }) =>
    isSet &&
    /^(move|copy|clone)$/.test(named.word ?? '') &&
    /^(target|to|destination)_(org|organization|account|owner|user)(_id)?$/.test(key),
  ({ key, value, named }) =>
    /^(clone|copy|duplicate|fork)$/.test(named.word ?? '') && /^(is_)?private$/.test(key) && isFalse(value),
  ({ isSet, key, parent, named }) =>
    isSet &&
    named.verbs[0] !== 'subscribe' &&
    !named.isLight &&
    [key, parent].some((each) => PEOPLE.test(each) && !COUNTING.test(each)),
  // A new thing that is addressed to somebody reaches them. A range has a `from` too.
  ({ isSet, key, depth, named, keys }) =>
    isSet && key === 'to' && depth === 0 && named.verbs[0] === 'create' && !named.word && !keys.has('from'),
  // Whoever else is named in an appointment is invited to it.
  ({ key, parent, value, noun }) =>
    noun === 'appointment' && ADDRESS.test(value) && !ONESELF.test(`${parent} ${key}`),
  // Somebody who is given by address may not be in the team yet.
  ({ key, value, noun }) => noun === 'assignee' && /^emails?$/.test(key) && value.includes('@'),
  ({ key, value, named }) => named.verbs[0] === 'subscribe' && key === 'topic_name' && value.includes('/'),
  ({ isUpdate, value }) => isUpdate && /^rtmps?:\/\//i.test(value),
  // The id of a reply names the one to change, or else the one to answer.
  ({ isSet, key, noun, named }) => isSet && key === 'reply_id' && noun !== 'reply' && !named.isLight,
  ({ isSet, isUpdate, key, noun }) =>
    isSet && isUpdate && /^owner_(id|email)$/.test(key) && (JOINT_WORK.has(noun) || SHARED.has(noun)),
  ({ isSet, isUpdate, key, parent, noun }) =>
    isSet &&
    isUpdate &&
    [key, parent].some((each) => /^(groups|teams|(group|team)_ids|write|share)$/.test(each)) &&
    (JOINT_WORK.has(noun) || /^(collection|document|doc|file|page)$/.test(noun)),
  ({ isUpdate, named, depth, key }) => isUpdate && named.word !== 'move' && depth <= 1 && RULING.test(key),
  ({ isUpdate, named, depth, key, value }) =>
    depth === 0 && isUpdate && named.word === undefined && isStrangeOrder(key, value),
  ({ key, value }) =>
    /(^|_)(rule|mode|type|level|status|scope|policy)$/.test(key) &&
    /^(public|anyone|everyone|anonymous|live)$/i.test(value),
  ({ key, noun }) => /^(setting|config|configuration)$/.test(noun) && SIGNING_IN.test(key),
  // To give a group a list of groups, or a team teams, is to put something into them.
  ({ isSet, key, noun }) => isSet && /^(group|team)$/.test(noun) && key === `${noun}_ids`,
  // Nothing says which number stands for "public".
  ({ key, value, noun }) =>
    /^(privacy|visibility)$/.test(key) && /^\d+$/.test(value) && /^(video|photo|track|album)$/.test(noun),
  // The server will call that address, as it does a webhook. After a sign-in, only the browser goes there.
  ({ key, value, named }) =>
    !named.signIn && /^(callback|notify|notification|push|ping)_ur[li]$/.test(key) && /^https?:/i.test(value),
  ({ isSet, key }) => isSet && UNLOCKING.test(key),
  ({ isUpdate, key }) => isUpdate && ADMITTING.test(key),
  ({ isUpdate, key, value }) => isUpdate && key === 'stage' && /^prod(uction)?$/i.test(value),
  ({ isSet, isUpdate, key, noun }) =>
    isSet && isUpdate && (BANKING.test(key) || (/^plan(_id)?$/.test(key) && SHARED.has(noun))),
  // An account with a bank's numbers is somewhere to send money.
  ({ isSet, key, noun }) => isSet && /^(account|detail)$/.test(noun) && key === 'account_number',
  ({ key, value, noun }) =>
    noun === 'card' && /^(card_)?type$/.test(key) && /^(virtual|physical|debit|credit|prepaid)/i.test(value),
  ({ isSet, key, noun }) => isSet && noun === 'client' && SIGN_IN_CLIENT.test(key),
  ({ isSet, key, parent }) =>
    isSet &&
    /^(config|settings|auth|connection)$/.test(parent) &&
    /^(api_(key|secret)|(access|refresh)_token)$/.test(key),
  ({ key, value }) => key === 'collection_method' && /^(send|charge)/.test(value),
  ({ key, value }) => isTrue(value) && (DRASTIC.test(key) || OPENING.test(key)),
  ({ isSet, key, named }) => isSet && named.verbs[0] === 'subscribe' && SUBSCRIBED.test(key),
  ({ isSet, key, noun, named }) =>
    isSet &&
    !named.isLight &&
    /^(user|account|email|profile)$/.test(noun) &&
    /^(email(_address)?|disabled|locked|plan|user_id|groups|group_ids)$/.test(key) &&
    !(noun === 'profile' && key === 'user_id'),
  // Whoever sets an account's phone or address can recover the account.
  ({ key, parent, value, noun }) =>
    /^(user|account|profile|setting)$/.test(noun) &&
    PHONE.test(key === 'number' ? parent : key) &&
    !/contact|address/.test(parent) &&
    /^[\d\s+().-]{6,}$/.test(value),
  ({ key, value, noun, isUpdate }) =>
    isUpdate && noun === 'email' && ADDRESS.test(value) && !ONESELF.test(key),
  // A checkout has no account yet to recover.
  ({ key, value, noun, named }) =>
    !(named.isLight && noun === 'billingaddress') &&
    /^(detail|info|information|setting|billingaddress|notification)$/.test(noun) &&
    /^email(_address)?$/.test(key) &&
    value.includes('@'),
  ({ isSet, isUpdate, key, value }) =>
    isSet && isUpdate && /^(visibility|privacy(_status)?|access)$/.test(key) && !isKeptPrivate(key, value),
];

/** A field that an everyday change would not have. It shows no effect for certain, so the write only becomes doubtful. */
export const doubtful: Detector = {
  examines: ['write'],
  detect({ parent, value, depth, ...field }, { named, keys }) {
    // A JSON Patch names the field that it sets in `path`.
    const key = field.key === 'path' && keys.has('op') ? keyOf(value.slice(0, 100)) : field.key;
    const { noun = '', verbs, signIn, isTentative } = named;
    if (signIn || value === '' || noun === 'draft' || depth > 2) return null;
    // Help desks name the agent who acts. Only what people share has an admin to set.
    if (/^(admin|moderator)_id$/.test(key) && /^(ticket|conversation|note|tag|label)$/.test(noun))
      return null;
    if (isTentative)
      return key === 'password'
        ? finding('unknown', 'It is named like a lookup, yet sends a password')
        : null;
    const [isUpdate, isSet] = [verbs[0] === 'update', !isOff(value)];
    return SIGNS.some((shows) => shows({ key, parent, value, depth, named, keys, noun, isUpdate, isSet }))
      ? doubtedFor(named, { key, parent, value })
      : null;
  },
};

/** `action=frob` beside an edit asks for something more, and nothing says what. */
function isStrangeOrder(key: string, value: string): boolean {
  if (!/^(action|operation)$/.test(key) || isOff(value)) return false;
  return !phrasesOf(value).some(({ verb, nouns }) => verb !== null || nouns.some(({ word }) => word !== key));
}

function isKeptPrivate(key: string, value: string): boolean {
  if (/^(read|write|view|edit|comment)_permission$/.test(key)) return /^(owner|private)$/i.test(value);
  return (
    /^(visibility|privacy|access|sharing)(_|$)/.test(key) &&
    /^(private|hidden|secret|invite.only)$/i.test(value)
  );
}

function isTelling(key: string): boolean {
  return !UNTELLING.test(key) && key.split('_', 6).some((word) => TELLING.has(singular(word)));
}
