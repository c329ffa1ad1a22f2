import { finding, type Finding } from '@/lib/action/finding';
import { CLASS_OF } from '@/lib/action/grammar/nouns';
import { isFalse, isOff, isTrue, type Field } from '@/lib/action/parse/fields';
import { CHANGES, type Detector } from './detector';
import { isCondition, isStateKey, stateIn } from './states';

const GOES_OUT = /^(scheduled?(_publish)?|publish|go_live)_(at|on|for|time|date(_time)?)$/;
/** How MySQL, Go, .NET and Unix write a date that is not set. */
const NO_DATE = /^(000[01]|1970)-/;

/** A save that makes something public. */
export const publication: Detector = {
  examines: CHANGES,
  detect(field, { named }) {
    const { key, parent, value } = field;
    const publishes =
      (isStateKey(key, named.noun) && /^(publish(ed)?|public|live|future|released)$/.test(stateIn(value))) ||
      (/_(status|state)$/.test(key) &&
        !/^(original|old|previous|hidden)_/.test(key) &&
        /^published$/i.test(value)) ||
      (/^(visibility|privacy|privacy_status|audience|access)$/.test(key) &&
        !(key === 'audience' && named.noun === 'draft') &&
        [value, stateIn(value)].some((each) => /^(public|everyone|anyone|world)/i.test(each))) ||
      ([key, parent].some((each) => /(^|_)(visibility|privacy|access|published)(_|$)/.test(each)) &&
        /^(public|everyone|everybody|anyone|anybody|global)$/i.test(value)) ||
      (/^(shar(e|ing)|privacy|visibility)(_|$)/.test(key) && /^public(ly|_to_\w+)?$/i.test(value)) ||
      (isStateKey(key) &&
        /^active$/i.test(value) &&
        /^(listing|ad)$/.test(named.noun ?? '') &&
        !named.isLight) ||
      (key === 'visibility_level' && value === '20') ||
      (/^((is|make)_)?(public|published|live|listed)$|^should_publish$/.test(key) && isTrue(value)) ||
      (/^(is_)?private$/.test(key) && isFalse(value) && named.verbs[0] === 'update') ||
      (/^(is_)?draft$/.test(key) && isFalse(value) && named.kind !== 'high') ||
      (/^publish(ed)?_(at|on|date)$/.test(key) && value !== '') ||
      isScheduled(field, named);
    return publishes && !isCondition(field, named)
      ? finding('publish', `The field ${key} makes it public`, named.noun)
      : null;
  },
};

/** A post that is given a time goes out then, with no further request. */
function isScheduled({ key, parent, value }: Field, { noun = '', isTentative }: Finding): boolean {
  if (CLASS_OF.get(noun) !== 'publication' && !/^(page|video|episode)$/.test(noun)) return false;
  // A page's properties are the columns of somebody's table, and a package may be a parcel.
  if (isTentative || parent === 'properties' || noun === 'package') return false;
  return isStateKey(key, noun)
    ? stateIn(value) === 'scheduled'
    : GOES_OUT.test(key) && !isOff(value) && !NO_DATE.test(value);
}
