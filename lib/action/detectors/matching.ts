import type { Field } from '@/lib/action/parse/fields';
import type { Detector } from './detector';

const WHERE = /(^|[.[])where[.\]]/;
const PICKS_ONE = /(\b|_)(id|uuid|slug|pk)(\b|_)|[a-z]I[dD]\b/;

/** An update of whatever matches a condition may change every row, and nothing shows how many that is. */
export const matching: Detector = {
  examines: ['write'],
  detect(field, { named }) {
    const { name, key } = field;
    const isBroad = key === 'where' ? isEmptyObject(field) : WHERE.test(name) && !PICKS_ONE.test(name);
    return isBroad && named.verbs[0] === 'update'
      ? { ...named, doubt: 'the field where could make it more than an edit' }
      : null;
  },
};

/** The `where` of an appointment is text. */
function isEmptyObject({ value, holder }: Field): boolean {
  return value === '' && holder?.children.find(({ key }) => key === 'where')?.type === 'object';
}
