import type { Facts } from '@/lib/action/action';
import type { Field } from '@/lib/action/parse/fields';
import { findSecrets, type Match } from './formats';
import { isPasswordKey, isSecretKey, MASK, maskMatch } from './mask';

export interface Outgoing {
  fields: Field[];
  /** Other text that the sender chose: the path, headers, and the contents of files. */
  texts: string[];
  host: string;
  signIn: boolean;
  agentActed: boolean;
}

const MAX_SECRETS = 20;

/** The secrets that a request carries, other than those that it needs to reach its own site. */
export function secretsOf({ fields, texts, host, signIn, agentActed }: Outgoing): Facts['secrets'] {
  const found = new Map<string, Facts['secrets'][number]>();
  const isLeak = ({ format, text }: Match, key: string): boolean => {
    if (format.issuers?.some((issuer) => host === issuer || host.endsWith(`.${issuer}`))) return false;
    // Pre-signed links name their key, on any storage host.
    if (/^(x_amz_credential|aws_access_key_id)$/.test(key)) return false;
    // Sites pass these among their own hosts and to those they sign in with.
    if (format.type === 'JSON web token')
      return agentActed && !signIn && !isSecretKey(key) && !/state|hint|request|url|uri/.test(key);
    if (format.type !== 'card number' || /\D/.test(text) || /card|^(cc|pan|number)/.test(key)) return true;
    // One random number in ten passes the check digit.
    return agentActed && !/id$|ids$|^(correlator|ord|rnd|rand(om)?|cb|ts|t|z|time\w*|pvsid|num)$/.test(key);
  };
  const scan = (text: string, key: string): void => {
    for (const match of findSecrets(text)) {
      if (found.size < MAX_SECRETS && isLeak(match, key))
        found.set(match.text, { type: match.format.type, masked: maskMatch(match) });
    }
  };
  for (const text of texts) scan(text, '');
  // Single sign-on often posts a password to a path that says nothing of it.
  const isSignIn =
    signIn ||
    (fields.some(({ key }) => /^(user_?name|login|user|email|identifier|log)$/.test(key)) && !agentActed);
  for (const { key, name, value, nested } of fields) {
    if (!nested) scan(value, key);
    scan(name, '');
    if (!isSignIn && isPasswordKey(key) && value.length > 3 && !/^(true|false)$/.test(value))
      found.set('password', { type: 'password', masked: MASK });
  }
  return [...found.values()];
}
