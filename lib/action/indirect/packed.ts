import { parseForm } from '@/lib/action/parse/body';
import type { Field } from '@/lib/action/parse/fields';
import { parseJson } from '@/lib/action/parse/json';
import { leaf, type Node } from '@/lib/action/parse/tree';
import { decodeSegment } from '@/lib/action/parse/words';

/** Elsewhere such text is a filter, a token or an address to return to. */
const PACKAGE = /^((form|post)_?data|data|form|fields|params|values|settings|payload|signed_body)$/;
const FORM = /^[\w%[\].-]{1,200}=(?![=])\S*$/;
const BASE64_JSON = /^(eyJ|W3si)[\w+/-]+={0,2}$/;
const SIGNATURE = /^\w{1,128}\.(?=\{)/;

/** The fields of a whole form or JSON text that is sent as one value. Throws `Unreadable` past a limit. */
export function* packed(fields: Field[]): Generator<Node> {
  for (const { key, value } of fields) {
    if (!PACKAGE.test(key)) continue;
    const json = jsonIn(value);
    const tree = json === null ? FORM.test(value) && parseForm(value) : parseJson(json);
    // What fails to parse has cost as much, so it counts too.
    if (tree || json) yield tree ? { ...tree, key: '' } : leaf('', value);
  }
}

function jsonIn(value: string): string | null {
  if (/^%(7B|5B)/i.test(value)) return decodeSegment(value);
  if (SIGNATURE.test(value)) return value.replace(SIGNATURE, '');
  if (!BASE64_JSON.test(value)) return null;
  try {
    return atob(value.replaceAll('-', '+').replaceAll('_', '/'));
  } catch {
    return null;
  }
}
