import type { Judged } from '@/lib/action/finding';
import { phrasesOf } from '@/lib/action/grammar/phrase';
import { SENSE_OF } from '@/lib/action/grammar/senses';
import { isFalse, isOff, isTrue, type Field } from '@/lib/action/parse/fields';
import { isId } from '@/lib/action/parse/words';

/** These give something away, so a role or a recipient beside one only says what and to whom. */
const GIVING = /^(share|promote|transfer|approve|accept|assign|join|push|publish|send|create|add)$/;
/** One of these, when false, turns `setBan` or `/lock` into its opposite. */
const SWITCH = /^(value|state|status|flag|on|enabled?|active)$/;
/** These say nothing against another verb: `/refunds/create`, `/trash/empty`. */
const ASIDE = /^(create|add|new|trash)$/;
const ORDERING = /^(approve|access|share|delete|pay|publish|terminate|revoke)$/;
const DECIDING = /(^|_)(status|state|decision|action|event|result|outcome|verdict)$/;

/**
 * The verb as the API wrote it, if the server must act on that word and on no other. An agent can add
 * `action=reject` to an approval, so a word in a field never heads a card.
 */
export function certainWord(findings: [Judged, ...Judged[]]): string | undefined {
  const [{ word, noun, operation }] = findings;
  const { standing, context, selectedBy, method, segments } = operation;
  if (word === undefined || standing === 'hint' || context || selectedBy || method === 'DELETE') return;
  if (isContested(findings, word)) return;
  const phrases = phrasesOf(segments.at(-1) ?? '');
  // In `moveMailToFolder` the folder is what counts, and is not what moves.
  const isAboutOther = phrases.some(({ container }) => container !== null && container.word === noun);
  return isAboutOther || phrases.length > 1 ? undefined : word;
}

/** Whether anything in the request says that it does something else than its leading finding's word. */
function isContested([lead, ...rest]: [Judged, ...Judged[]], word: string): boolean {
  const { operation } = lead;
  return (
    namesOtherVerb(lead) ||
    rest.some((other) => contradicts(other, word)) ||
    isUndone(word, operation.fields) ||
    operation.fields.some((field) => ordersOther(field, word))
  );
}

/** As in `/orders/7/pay/refund`. */
export function namesOtherVerb({ word, operation }: Judged): boolean {
  return operation.segments
    .flatMap((segment) => (isId(segment) ? [] : phrasesOf(segment)))
    .flatMap(({ words }) => words.filter((each) => phrasesOf(each)[0]?.verb?.alsoNoun === false))
    .some((each) => each !== word && !ASIDE.test(each));
}

function contradicts({ word, kind, doubt, verbs }: Judged, leading: string): boolean {
  if (word !== undefined) return kind !== 'read' && word !== leading;
  if (kind === 'unknown') return doubt === undefined;
  // A sum is in the summary whatever its verb.
  return kind === 'high' && verbs[0] !== 'transact' && !GIVING.test(leading);
}

export function isUndone(word: string, fields: Field[]): boolean {
  const stem = word.replace(/^un/, '').slice(0, 4);
  return fields.some(({ key, value }) =>
    /^(undo|reverse|revert|remove)$/.test(key) || key === `un${word}`
      ? !isOff(value)
      : isFalse(value) && (SWITCH.test(key) || key.split('_').some((part) => part.startsWith(stem))),
  );
}

/** `approved: true` or `decision: approve` beside "reject", and `wipe: true` beside "restart". */
function ordersOther({ key, value }: Field, word: string): boolean {
  const said = isTrue(value) ? key : DECIDING.test(key) ? value.slice(0, 40).toLowerCase() : '';
  return said
    .split('_')
    .flatMap((each) => [each, each.replace(/d$/, ''), each.replace(/ed$/, '')])
    .some((each) => each !== word && ORDERING.test(SENSE_OF.get(each) ?? ''));
}
