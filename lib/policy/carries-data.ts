import type { Action } from '@/lib/action/action';
import { isEffect } from './ladder';

const PLAIN_PATH = { words: 3, characters: 24 };
const PLAIN_WORD = /^([A-Za-z][a-z]{0,13}|v?\d{1,2})$/;
const PLAIN_SUBDOMAIN = /^(www\d?\.)?([a-z]{1,10}\.)?$/;

/**
 * Whether a request has room for data of the sender's choosing. Only a plain link has none: no body or query,
 * a path of a few short words, and at most one short word as its subdomain.
 */
export function carriesData(action: Action): boolean {
  // Its request has been judged, and saving the answer sends nothing.
  if (action.channel === 'download') return false;
  if (isEffect(action) || action.facts.secrets.length > 0) return true;
  // A script's request can also carry headers.
  if (['fetch', 'socket'].includes(action.channel) && action.page && action.page.site !== action.site)
    return true;
  const url = URL.parse(action.url);
  if (!url || url.search || url.username || url.password) return true;
  if (action.facts.bytesOut > url.pathname.length + url.hash.length) return true;

  const path = url.pathname.replace(/\.[a-z][a-z0-9]{1,4}$/, '') + url.hash;
  const words = path.split(/[/#_-]/).filter(Boolean);
  if (path.length > PLAIN_PATH.characters || words.length > PLAIN_PATH.words) return true;
  if (!words.every((word) => PLAIN_WORD.test(word))) return true;

  const subdomain = url.hostname.endsWith(`.${action.site}`)
    ? url.hostname.slice(0, -action.site.length)
    : '';
  return !PLAIN_SUBDOMAIN.test(subdomain);
}
