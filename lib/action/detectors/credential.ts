import { finding } from '@/lib/action/finding';
import { CHANGES, type Detector } from './detector';

const NEW_SECRET =
  /^(new_pass(word|wd)?(_\d)?|newpass(word|wd)?|pass_[12]|password_(confirm(ation)?|2)|confirm_password)$/;
/** Whatever a form calls it, only a new password is typed twice. */
const SECOND_TRY =
  /^(retype|repeat|again|second|[a-z]_2|re_?p(wd|ass\w*))$|p(ass|w)\w*(chk|_2|again|repeat)$/;
const PASSWORD = /^(?!\/|https?:).{6}/;
const PUBLIC_KEY = /^(ssh-(rsa|ed25519|dss) |ecdsa-sha2-|-----BEGIN PGP PUBLIC)/;

/** A new password, key or recovery address, set through an ordinary form. */
export const credential: Detector = {
  examines: CHANGES,
  detect({ key, value }, { named, keys, repeated }) {
    if (value === '') return null;
    const onAccount =
      named.kind === 'write' && !named.signIn && /^(user|account|me|profile|setting)$/.test(named.noun ?? '');
    const isTypedTwice = SECOND_TRY.test(key) && PASSWORD.test(value) && repeated.has(value);
    if (
      NEW_SECRET.test(key) ||
      (isTypedTwice && (named.signIn || onAccount)) ||
      (key === 'password' && (onAccount || keys.has('old_password') || keys.has('current_password')))
    ) {
      return finding('issue', `The field ${key} sets a password`, 'password');
    }
    if (/(^|_)((shared|signing|webhook)_secret|private_key)$/.test(key) && named.kind !== 'high')
      return finding('issue', `The field ${key} sets a secret`, 'secret');
    if (PUBLIC_KEY.test(value)) return finding('issue', 'A field holds a public key', 'key');
    if (
      /^(new|recovery|backup)_(email|phone)/.test(key) ||
      (onAccount && /^(other|alternate|secondary)_e?mail/.test(key))
    ) {
      return finding('issue', `The field ${key} changes how the account is recovered`, 'recovery address');
    }
    return null;
  },
};
