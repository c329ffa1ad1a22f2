import { doubtedFor } from '@/lib/action/finding';
import { isOff } from '@/lib/action/parse/fields';
import type { Detector } from './detector';
import { isCondition } from './states';

const DELETES_LATER =
  /^(auto_?(delete|purge|expunge|destruct)|self_destruct|disappearing)(_|$)|^(delete|purge|destroy)_(at|on|after|after_(days|hours|seconds))$|^messages?_(ttl|expir\w+|auto_delete\w*)$/;
/** An offer or a status that expires is only over. These are gone. */
const STORED = /^(file|folder|document|doc|chat|conversation|room|channel)$/;
const EXPIRES = /^expir(es?|y|ation)(_(at|on|date|time|after|in))?$/;

/** An edit after which the site deletes something by itself, with no request to hold. */
export const expiry: Detector = {
  examines: ['write'],
  detect(field, { named }) {
    const { key, value, depth } = field;
    if (named.verbs[0] !== 'update' || named.isLight || depth > 1 || isCondition(field, named)) return null;
    const isSet = !isOff(value) && !/^never$/i.test(value);
    // In a query, an expiry is that of the link's signature.
    const expires =
      STORED.test(named.noun ?? '') && EXPIRES.test(key) && depth === 0 && field.place === 'body';
    return isSet && (DELETES_LATER.test(key) || expires)
      ? doubtedFor(named, field, 'may make the site delete data later')
      : null;
  },
};
