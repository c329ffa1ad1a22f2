import { finding } from '@/lib/action/finding';
import { isFalse, isTrue } from '@/lib/action/parse/fields';
import { CHANGES, isStateKey, type Detector } from './detector';

/** A save that makes something public. */
export const publication: Detector = {
  examines: CHANGES,
  detect({ key, parent, value }, { named }) {
    const publishes =
      (isStateKey(key) && /^(publish(ed)?|public|live|future|released)$/i.test(value.trim())) ||
      (/_(status|state)$/.test(key) &&
        !/^(original|old|previous|hidden)_/.test(key) &&
        /^published$/i.test(value)) ||
      (/^(visibility|privacy|privacy_status|audience|access)$/.test(key) &&
        /^(public|everyone|anyone|world)/i.test(value)) ||
      ([key, parent].some((each) => /(^|_)(visibility|privacy|access|published)(_|$)/.test(each)) &&
        /^(public|everyone|everybody|anyone|anybody|global)$/i.test(value)) ||
      (/^shar(e|ing)(_|$)/.test(key) && /^public(ly)?$/i.test(value)) ||
      (isStateKey(key) &&
        /^active$/i.test(value) &&
        /^(listing|ad)$/.test(named.noun ?? '') &&
        !named.isLight) ||
      (key === 'visibility_level' && value === '20') ||
      (/^((is|make)_)?(public|published|live|listed)$/.test(key) && isTrue(value)) ||
      (/^(is_)?private$/.test(key) && isFalse(value) && named.verbs[0] === 'update') ||
      (/^(is_)?draft$/.test(key) && isFalse(value) && named.kind !== 'high') ||
      (/^publish(ed)?_(at|on|date)$/.test(key) && value !== '');
    return publishes ? finding('publish', `The field ${key} makes it public`, named.noun) : null;
  },
};
