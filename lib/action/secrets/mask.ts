import { isCsrfKey, keyOf } from '@/lib/action/parse/fields';
import { decodeSegment } from '@/lib/action/parse/words';
import { findSecrets, type Match } from './formats';

/** Plain ASCII, so that it survives in a URL. */
export const MASK = '***';

const PASSWORD_KEY =
  /(^|_)(pass(word|wd|phrase|code)?|pwd|newpass(wd|word)?|curpasswd)(_(\d|confirm(ation)?|text))?$/;
const SECRET_KEY =
  /(^|_)(tokens?|secret|key|apikey|auth|authorization|cookie|session|sessid|sessionid|sid|credentials?|signature|sig|jwt|otp|totp|pin|cvv|cvc|csc|ssn|ticket|assertion|verifier|hmac|code|hash)(_(id|value|\d))?$|^(saml_(response|request)|card_number|cc_number|pan)$/;
const PUBLIC_KEY =
  /^((currency|country|language|postal|zip|status|error|promo|coupon|sort|project|issue)_(code|key)|ticket_id)$/;
/** Fields whose text is the message itself. */
const TEXT_KEY = /^(text|body|message|msg|content|comment|subject|note|prompt|description)$/;
const LABELLED =
  /\b((?:pass(?:word|wd|phrase)|pwd|secret|token|api[_-]?key|secret_access_key)\\?["']?(?: is|:|=| =) ?\\?["']?|(?:Bearer|Basic) (?=\S{16}))([^\s"'&,;\\]{4,500})/gi;

/** An address from its `://` on, with the escapes that JSON and XML give it. */
const LINK = /:\\?\/\\?\/[^\s"'<>]+/g;
/** Only a token's own characters are masked, so that no text can hide behind a secret's name. */
const LINK_PARAMETER = /([?#]|&amp;|&|\\u0026)([\w.-]{1,60})=(?:[\w%+=.~-]|\\?\/)+/g;

export function isPasswordKey(key: string): boolean {
  return PASSWORD_KEY.test(key);
}

export function isSecretKey(key: string): boolean {
  return (PASSWORD_KEY.test(key) || SECRET_KEY.test(key) || isCsrfKey(key)) && !PUBLIC_KEY.test(key);
}

/** Keeps just enough to tell which secret it was. */
export function maskMatch({ format, text }: Match): string {
  if (format.type === 'card number') return MASK + text.replace(/\D/g, '').slice(-4);
  return format.issuers ? text.slice(0, 4) + MASK : MASK;
}

export function maskText(text: string): string {
  let masked = '';
  let at = 0;
  for (const match of findSecrets(text)) {
    masked += text.slice(at, match.index) + maskMatch(match);
    at = match.index + match.text.length;
  }
  return (masked + text.slice(at)).replace(LABELLED, `$1${MASK}`);
}

/** Whether a text is too random to be a name or an ordinary id. */
function looksLikeToken(text: string): boolean {
  return text.split(/[^\w+=-]/).some((run) => {
    if (run.length < 20 || /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(run)) return false;
    const changes = run.slice(0, 200).match(/\d[A-Za-z]|[a-z][A-Z](?![a-z]{2})/g)?.length ?? 0;
    return changes >= 3;
  });
}

/** Whether a text is a sentence, and not the name of a page or a file. */
function looksLikeProse(text: string): boolean {
  const words =
    text.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{1,2}|[^\s+]+/gu)?.length ?? 0;
  // A name can have a few hyphens, and an id has digits between them.
  const joined = text.match(/(?<=^|[-_])\p{L}+(?=[-_]|$)/gu)?.length ?? 0;
  return (words >= 5 || joined >= 7) && !/\.[a-z\d]{2,4}$/i.test(text);
}

/** Masks the segments of a path that are, or follow the name of, a token. With `hideText`, sentences go too. */
export function maskSegments(segments: string[], hideText = true): string[] {
  return segments.map((segment, at) => {
    if (hideText && looksLikeProse(segment)) return MASK;
    const introduced =
      /token|secret|reset|password|invit|confirm|verif|magic|activat|unsubscribe|session|webhook/i;
    const isIntroduced =
      segment.length >= 12 && /\d/.test(segment) && introduced.test(segments[at - 1] ?? '');
    // A password or a one-time code is short, so after such a name anything but a plain word goes.
    const isCode =
      segment.length >= 4 &&
      !/^[a-z_.-]+$/i.test(segment) &&
      /^(t?otp|pin|passcode|password|2fa|mfa|verify|verification|reset)$/i.test(segments[at - 1] ?? '');
    const masked = maskText(segment);
    return masked === segment && (isIntroduced || isCode || looksLikeToken(segment)) ? MASK : masked;
  });
}

/** A form or query with its secret values masked. With `hideText`, the words of a message go too. */
export function maskForm(form: string, hideText: boolean, depth = 0): string {
  const maskPair = (pair: string): string => {
    const equals = pair.indexOf('=');
    const name = pair.slice(0, equals + 1);
    const value = decodeSegment(pair.slice(equals + 1).replaceAll('+', ' '));
    const key = keyOf(decodeSegment(name));
    if (value === '') return looksLikeToken(name) ? MASK : maskText(pair);
    if (isSecretKey(key) || (hideText && (TEXT_KEY.test(key) || /^[[{]/.test(value))))
      return maskText(name) + MASK;
    const isAddress = depth < 2 && /^(https?:\/)?\/\S*$/.test(value);
    const masked = isAddress
      ? maskAddress(value, hideText, depth + 1)
      : hideText && looksLikeToken(value)
        ? MASK
        : maskJsonText(value);
    return (
      maskText(name) +
      (masked === value
        ? pair.slice(equals + 1)
        : encodeURIComponent(masked.replace(/[\ud800-\udfff]/g, '?')))
    );
  };
  return form.split('&').map(maskPair).join('&');
}

/** Masks the values of secret keys in JSON, even if the JSON is cut short or quoted inside other JSON. */
export function maskJsonText(text: string): string {
  const masked = text.replace(
    /"([\w.[\]-]{1,60})(\\*)"(\s{0,8}:\s{0,8})(?=[\\"\d])(?:\2"(?:(?!\2")(?:[^\\]|\\.)){0,20000}(?:\2")?|\d+)/gs,
    (all, name: string, escape: string, colon: string) =>
      isSecretKey(keyOf(name))
        ? `"${name}${escape}"${colon}${escape}"${MASK}${escape}"`
        : all.includes('\\"') && escape === ''
          ? all.slice(0, name.length + 2) + maskJsonText(all.slice(name.length + 2))
          : all,
  );
  return maskLinks(maskText(masked));
}

/** Masks the secret parameters of each address in a text. A person must still see where it leads. */
export function maskLinks(text: string): string {
  return text.replace(LINK, (link) =>
    link.replace(LINK_PARAMETER, (all, lead: string, name: string) =>
      isSecretKey(keyOf(name)) ? `${lead}${name}=${MASK}` : all,
    ),
  );
}

function maskAddress(address: string, hideText: boolean, depth: number): string {
  const [, origin = '', path = '', query] =
    /^([a-z][a-z\d+.-]*:\/\/[^/?#]*)?([^?#]*)(?:\?([^#]*))?/i.exec(address) ?? [];
  const sent = path.split('/');
  const decoded = sent.map(decodeSegment);
  const segments = maskSegments(decoded, hideText).map((masked, at) =>
    masked === decoded[at] ? sent[at] : masked,
  );
  const host = origin.includes('@')
    ? origin.slice(0, origin.indexOf('//') + 2) + origin.slice(origin.lastIndexOf('@') + 1)
    : origin;
  return host + segments.join('/') + (query === undefined ? '' : `?${maskForm(query, hideText, depth)}`);
}

/** An address fit for a receipt: no user, fragment, token or message text. */
export function maskUrl(url: string): string {
  return /^(data|javascript):/i.test(url)
    ? `${url.slice(0, url.indexOf(':'))}:${MASK}`
    : maskAddress(url, true, 0);
}

/** An address for a card, which shows the person the words being sent. */
export function maskUrlForCard(url: string): string {
  return maskAddress(url, false, 0);
}
