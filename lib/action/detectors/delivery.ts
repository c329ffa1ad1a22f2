import { DELIVERED_TO, isRecipientField } from '@/lib/action/facts/recipients';
import { finding } from '@/lib/action/finding';
import type { Detector } from './detector';
import { isCondition } from './states';

const COPIES = /^(export|download|dump|backup|takeout)s?$/;
const PLACE =
  /(^|_)(destination|dest|target|output|storage|upload|delivery|callback|webhook|bucket|s_3|gcs|s?ftp)(_|$)/;
const ADDRESS = /^[a-z][a-z\d]{1,7}:\/\/./i;

/** An export is a read only while it comes back to the browser. */
export const delivery: Detector = {
  examines: ['read', 'write', 'unknown'],
  detect(field, { named, words }) {
    const { key, parent, value, depth } = field;
    if (!words.some((word) => COPIES.test(word)) || isCondition(field, named)) return null;
    const isPlace = [key, parent].some((each) => PLACE.test(each));
    const isAddressee = isRecipientField(field) || (DELIVERED_TO.test(key) && (depth === 0 || isPlace));
    if (isAddressee && /.@./.test(value)) return finding('send', 'It names recipients', 'export');
    return (isPlace && ADDRESS.test(value)) || (isPlace && /bucket(_name)?$/.test(key) && value !== '')
      ? finding('unknown', `The field ${key} names where to send a copy`)
      : null;
  },
};
