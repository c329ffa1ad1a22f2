import { doubtedFor, finding, type EffectName, type Finding } from '@/lib/action/finding';
import { keyOf, type Field } from '@/lib/action/parse/fields';
import { CHANGES, type Detector } from './detector';
import { MAIL } from './message';
import { isCondition, onlyLooks } from './states';

const TARGET = /^(target|destination|dest|to)(_\w+)?$/;
const PLACE = /^(add|flags?|((add|new)_)?(folder|mailbox|location|parents?|labels?)(_(ids?|name|path))?)$/;
const TRASH =
  /^((inbox\.|folder:?|\\)?(trash|deleted ?(items|messages)?)|trashbin|recycle[ _]?bin|recoverableitems(deletions|purges))$/i;
/** The site empties these by itself. */
const JUNK = /^(inbox\.|folder:?)?(spam|junk ?(e-?mail)?)$/i;

/** A move to a place that does something: the trash, or the outbox. */
export const destination: Detector = {
  examines: CHANGES,
  detect(field, { named }) {
    const { key, value } = field;
    const isTarget = namesTarget(field);
    // A filter of a mailbox also says where to put what it matches.
    if (onlyLooks(named) && isCondition(field, named)) return null;
    if (mayBeTrash(field, isTarget, named)) return doubtedFor(named, field, 'may name the trash');
    if (!isTarget && (!PLACE.test(key) || named.word === 'restore' || value.includes('://'))) return null;
    const discards = named.word === 'move' && value === '/dev/null';
    const effect = discards
      ? 'delete'
      : effectOfPlace(value.slice(-200), isTarget || key.startsWith('add_'), named.noun);
    return effect && finding(effect, `The field ${key} sets a state that has this effect`, named.noun);
  },
};

/** The first folders of a mailbox, after the inbox, are the system's own. One of them is the trash. */
function mayBeTrash(
  { key, parent, value }: Field,
  isTarget: boolean,
  { kind, noun = '', word }: Finding,
): boolean {
  const isFolder =
    isTarget ||
    ((word ?? 'move') === 'move' && key.startsWith('folder') && PLACE.test(key)) ||
    (parent === 'folder' && key === 'id');
  return kind === 'write' && MAIL.test(noun) && isFolder && /^[2-9]$/.test(value);
}

/** `toFolder`, or the id somewhere inside it. */
function namesTarget({ key, name }: Field): boolean {
  if (TARGET.test(key)) return true;
  return /^(id|name|path)$/.test(key) && name.split(/[.[\]]/, 8).some((part) => TARGET.test(keyOf(part)));
}

/** A field that is not clearly the target may say where a thing already is, and spam is often read there. */
function effectOfPlace(path: string, isTarget: boolean, noun = ''): EffectName | null {
  const place = path.replace(/\/$/, '').replace(/^.*\//, '');
  if (TRASH.test(place) || /\]\/bin$/i.test(path) || (isTarget && JUNK.test(place))) return 'trash';
  return /^outbox$/i.test(place) && (MAIL.test(noun) || /^(draft|item)$/.test(noun)) ? 'send' : null;
}
