import { doubtedFor } from '@/lib/action/finding';
import type { Detector } from './detector';

/** A spreadsheet fetches these itself, so an address that is built from cells carries them away. */
const FETCHES = /[-=+*/&@{(,;<>]\s*(IMPORT(XML|DATA|HTML|FEED)|IMAGE|WEBSERVICE)\s*\((?!\s*"[^"]*"\s*[,;)])/i;
/** The start of a cell, alone or in CSV. A sign before words makes a list, and `==` a heading. */
const FORMULA = /^\s*(\{?=(?!=)|[-+]\w*\s*\()|[,;\t\n]"?=[a-z(]/i;
const SCRIPT =
  /<script[\s>/]|<[a-z]{1,20}\/on|<[a-z][^<>]{0,500}?([\s"']on[a-z]{3,20}\s{0,9}=|["'=]javascript:(?!void\(0\)|;))/i;
/** A script in these is served to every visitor, while one in a note or a file is only text. */
const SERVED = /^((setting|config|configuration|theme|site|website|widget|layout|banner|storefront)s?)$/;
const SLOT = /inject|^(custom_?|extra_)?(head|header|footer)(_|$)|^(tracking|analytics|embed)_(code|script)/;

/** A write that stores something which goes on to run where the gate cannot see it. */
export const embedded: Detector = {
  examines: ['write'],
  detect(field, { named, words }) {
    const { key, value } = field;
    if (FORMULA.test(value) && FETCHES.test(value))
      return doubtedFor(named, field, 'holds a formula that can send cells to another site');
    const isServed =
      SCRIPT.test(value) &&
      (SLOT.test(key) || [named.noun ?? '', ...words].some((word) => SERVED.test(word)));
    return isServed ? doubtedFor(named, field, 'holds a script that visitors may run') : null;
  },
};
