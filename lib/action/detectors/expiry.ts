import { doubtedFor } from '@/lib/action/finding';
import { isOff } from '@/lib/action/parse/fields';
import type { Detector } from './detector';
import { isCondition } from './states';

const DELETES_LATER =
  /^(auto_?(delete|purge|expunge|destruct)|self_destruct|disappearing)(_|$)|^(delete|purge|destroy)_(at|on|after|after_(days|hours|seconds))$|^messages?_(ttl|expir\w+|auto_delete\w*)$/;
/** An offer or a status that expires is only over. These are gone. */
const STORED = /^(file|folder|document|doc|chat|conversation|room|channel)$/;
const EXPIRES = /^expir(es?|ation)(_(at|after|in))?$/;
/** How forms, Go and .NET write a time that is not set. */
const NEVER = /^(never$|000[01]-)/i;

/** An edit after which the site deletes something by itself, with no request to hold. */
export const expiry: Detector = {
  examines: ['write'],
  detect(field, { named }) {
    const { key, parent, value, depth, place } = field;
    const { verbs, isLight, noun = '', word = 'update' } = named;
    if (verbs[0] !== 'update' || isLight || depth > 1 || isCondition(field, named)) return null;
    if (isOff(value) || NEVER.test(value)) return null;
    // What expires in a query is the link's signature, and in `/files/7/lock` the lock.
    const isOwn = (depth === 0 || parent === noun) && place === 'body' && /^(update|edit|set)$/.test(word);
    const expires = isOwn && STORED.test(noun) && EXPIRES.test(key);
    return expires || DELETES_LATER.test(key === 'enabled' ? parent : key)
      ? doubtedFor(named, field, 'may make the site delete data later')
      : null;
  },
};
