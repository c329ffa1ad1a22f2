import type { Verb } from '@/lib/action/action';
import { doubtedFor } from '@/lib/action/finding';
import { isOff, type Field } from '@/lib/action/parse/fields';
import type { Detector } from './detector';
import { isCondition } from './states';

/** Alone, in a list, or after a name. */
const ADDRESS = /[^\s@/]@[^\s@]/;
const ONLY_ADDRESSES = /^[^\s@/]{1,64}@[\w.-]{1,255}\.[a-z]{2,24}\s*($|[,;])/i;
const SETTINGS = /^(setting|config|configuration|preference|pref|option)$/;
/** Whoever is named here hears of everything that happens later. */
const KEPT_INFORMED =
  /^(notify|alert|remind(er)?)_|^notification_e?mail|^(deliver|send|report|copy)_to(_|$)|(^|_)(watchers?|b?ccs?)(_|$)|^(followers|subscribers)$/;
/** In settings, these say whose they are, or whom to hear from. */
const NO_RECEIVER = /(^|_)(from|senders?|user(name)?|login|account|id|calendars?|blocked|muted|vips?)(_|$)/;
const SERVER =
  /^(site_?url|custom_domain|(https?_)?proxy(_(url|host|server))?|(\w+_)?(base_ur[li]|endpoint)|(api|server|sync)_(url|host))$/;

/** An edit that names who gets the thing or later mail, or which server gets later requests. */
export const diversion: Detector = {
  examines: ['write'],
  detect(field, { named }) {
    const { noun = '', verbs, signIn, isTentative } = named;
    if (signIn || isTentative || noun === 'draft' || field.depth > 2 || isCondition(field, named))
      return null;
    // Whoever makes a thing is its first owner.
    if (field.key === 'owner')
      return verbs[0] === 'update' && ADDRESS.test(field.value)
        ? doubtedFor(named, field, 'may hand it to somebody else')
        : null;
    const diverts =
      namesReceiver(field, noun, verbs[0]) || (verbs[0] === 'update' && namesServer(field, noun));
    return diverts ? doubtedFor(named, field, 'may send later mail or visits elsewhere') : null;
  },
};

function namesReceiver({ key, parent, value }: Field, noun: string, verb?: Verb): boolean {
  if (!ADDRESS.test(value)) return false;
  // To follow a thing is to name oneself as its watcher.
  if (verb === 'subscribe') return /^(notif|alert)/.test(key);
  if (KEPT_INFORMED.test(key) || KEPT_INFORMED.test(parent)) return true;
  return SETTINGS.test(noun) && ONLY_ADDRESSES.test(value) && !NO_RECEIVER.test(`${parent}_${key}`);
}

function namesServer({ key, value }: Field, noun: string): boolean {
  if (isOff(value) || !/\w\.\w/.test(value) || value.startsWith('/')) return false;
  // A short link is already in other people's hands.
  return noun === 'link'
    ? /^(destination|(long|target|original)_url)$/.test(key)
    : SETTINGS.test(noun) && SERVER.test(key);
}
