import { doubtedFor, type Finding } from '@/lib/action/finding';
import { JOINT_WORK, SHARED } from '@/lib/action/grammar/stakes';
import type { Field } from '@/lib/action/parse/fields';
import type { Detector } from './detector';

const SETTINGS = /^(setting|config|configuration|preference|pref|option)$/;
/** Whoever is named here hears of everything that happens later. */
const KEPT_INFORMED =
  /^(notify|alert)_|^notification_e?mail|^remind(er)?_e?mail|^(deliver|send|report|copy)_to(_|$)|(^|_)(watchers?|b?ccs?)(_|$)/;
const MAIL_SETTING = /(^|_)(e?mails?|address(es)?|to|recipients?)(_|$)/;
/** In settings, these say whom mail is from, or what it looks like. */
const NO_RECEIVER = /(^|_)(from|senders?|signature|footer|body|text|template|blocked|muted|vips?)(_|$)/;
const SERVER =
  /^(site_?url|custom_domain|(https?_)?proxy(_(url|host|server))?|(\w+_)?(base_ur[li]|endpoint)|(api|server|sync)_(url|host))$/;
/** A host, with or without a scheme, and no path on the same site. */
const ELSEWHERE = /^((\w{1,10}:)?\/\/\w|[\w-]{1,63}[.:]\w)/;

/** An edit that names who gets the thing or later mail, or which server gets later requests. */
export const diversion: Detector = {
  examines: ['write'],
  detect(field, { named }) {
    if (named.signIn || named.isTentative || named.noun === 'draft' || field.depth > 2) return null;
    const isAddress = /.@./.test(field.value);
    if (isAddress && namesOwner(field, named))
      return doubtedFor(named, field, 'may hand it to somebody else');
    return (isAddress && namesReceiver(field, named)) || namesServer(field, named)
      ? doubtedFor(named, field, 'may send later mail or visits elsewhere')
      : null;
  },
};

/** A client that saves a whole record sends its maker back, most often as an object, so only a plain field of a shared thing counts. */
function namesOwner({ key, depth }: Field, { noun = '', verbs }: Finding): boolean {
  const isShared = JOINT_WORK.has(noun) || SHARED.has(noun) || /^(doc|document|file|calendar)$/.test(noun);
  return verbs[0] === 'update' && isShared && depth === 0 && /^owner(_email)?$/.test(key);
}

function namesReceiver({ key, parent }: Field, { noun = '', verbs: [verb] }: Finding): boolean {
  // To follow a thing is to name oneself as its watcher.
  if (verb === 'subscribe') return /^(notif|alert)/.test(key);
  if (KEPT_INFORMED.test(key) || KEPT_INFORMED.test(parent)) return true;
  if (verb === 'update' && /^(followers|subscribers)$/.test(key)) return true;
  return SETTINGS.test(noun) && MAIL_SETTING.test(key) && !NO_RECEIVER.test(`${parent}_${key}`);
}

function namesServer({ key, value }: Field, { noun = '', verbs }: Finding): boolean {
  if (verbs[0] !== 'update' || !ELSEWHERE.test(value)) return false;
  // A short link is already in other people's hands.
  if (noun === 'link') return /^(destination|target|(long|target|original)_url)$/.test(key);
  return SETTINGS.test(noun) && SERVER.test(key);
}
