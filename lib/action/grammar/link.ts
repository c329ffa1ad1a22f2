import { EFFECTS, finding, type Finding } from '@/lib/action/finding';
import type { Operation } from '@/lib/action/operation';
import { hasTopField, isCsrfKey, type Field } from '@/lib/action/parse/fields';
import { setOf } from '@/lib/action/parse/words';
import { judgeName } from './judge';
import { CLASS_OF } from './nouns';
import { bareSegment, isPlumbing, isScript, isStaticFile, stepsOf, type Step } from './path';
import type { Phrase } from './phrase';
import type { Sense } from './senses';

/** What follows one of these is a name that somebody chose: `/wiki/Delete_key`, `/blob/main/deploy`. */
const LIBRARIES =
  setOf(`wiki docs doc documentation reference manual guide guides help support faq kb learn tutorial
  tutorials how-to blob tree src raw blame commits compare search tag tagged topic r u dictionary definition
  define browse word package packages icon icons static assets dist man library examples news questions`);

/** Verbs that act as soon as their link is followed. */
const AT_ONCE: ReadonlySet<Sense> = new Set([
  'delete',
  'remove',
  'trash',
  'revoke',
  'cancel',
  'terminate',
  'disable',
  'approve',
  'access',
  'rotate',
]);
/** Verbs whose link usually opens a form. */
const OPENS_FORM: ReadonlySet<Sense> = new Set([
  'create',
  'copy',
  'tidy',
  'update',
  'save',
  'append',
  'start',
  'post',
]);

/** These need no id, since there is only one to empty. With a hyphen it may be an article. */
const EMPTIES = /^(empty|purge|clear|expunge)_?(trash|spam|junk|bin)$|^trash_?(empty|purge|clear)$/i;

/** Where a site keeps the accounts that one can sign in with. */
const OTHER_SIGN_IN = /^(o?auth2?|oidc|sso|social|identit(y|ies)|providers?)$/;

/** A page that one comes back to is told how it went. */
const OUTCOME = /^(|success|ok|error|fail(ed|ure)?)$/i;
const OF_ANY_LINK = /^(utm_\w+|gclid|fbclid|lang|locale|hl)$/;

const MAX_SCRIPT_DEPTH = 2;

const ARGUMENT =
  /^(amount|amt|sum|to|recipients?|payee|iban|confirm(ed)?|cmd|command|role|text|message|body)$/;
const SUBJECT = /(^|_)(ids?|uid|uuid|token|key)$|^(user|file|path|name|item|post|account|email|all)$/;

/** What a GET does besides reading, or `null`. Viewing the page of an action is not the action. */
export function judgeLink(operation: Operation): Finding | null {
  const { segments, fields } = operation;
  const isSigned = hasCsrfToken(fields);
  if (isStaticFile(segments)) return isSigned ? judgeEarlierVerb(operation) : null;
  const script = segments.findIndex((segment) => isScript(segment) && !isPlumbing(segment));
  const path = script < 0 ? segments : segments.slice(0, script + 1);
  const steps = stepsOf(path);
  const at = steps.findLastIndex(({ isId }) => !isId);
  // The verb is last, or comes before one name: `/users/delete/bob`.
  const verbAt = [at, at - 1].find((index) => isCommand(steps[index]));
  const verb = verbAt === undefined ? null : steps[verbAt]?.phrases[0]?.verb;
  if (verbAt === undefined || !verb) return isSigned ? judgeEarlierVerb(operation) : null;

  const found = judgeName({
    ...operation,
    method: 'CALL',
    segments: steps.slice(0, verbAt + 1).map(({ text }) => text),
  });
  if (found.kind === 'read' || found.kind === 'noise' || found.kind === 'unknown') return null;
  const before = steps.slice(0, verbAt);
  // `/users/7/login` signs in as that user.
  const isOthers = found.noun === 'user' && before.at(-1)?.isId === true;
  if (found.signIn) return verb.sense === 'signOut' || isOthers ? found : null;
  const onItem = before.at(-1)?.isId === true || steps[verbAt + 1]?.isId === true;
  const hasArguments = fields.some(({ key, value }) => ARGUMENT.test(key) && value !== '');
  const hasSubject = fields.some(({ key, value }) => namesSubject(key, verb.sense) && value !== '');
  if (
    before.some(({ text }) => LIBRARIES.has(text)) &&
    !isSigned &&
    // A script with a query is run, unless it lies as deep as a file in somebody's repository.
    !(script >= 0 && script <= MAX_SCRIPT_DEPTH && fields.some(({ key }) => !OF_ANY_LINK.test(key))) &&
    !(before.at(-1)?.isId && before.length === 2 && verbAt === at)
  )
    return null;
  const isApi = path.some((segment) => /^(api|ajax|rpc|rest|v\d+\.\d+)$/.test(segment));
  const hasObject =
    found.noun !== undefined &&
    verbAt === at &&
    !(steps[verbAt]?.text.includes('-') && CLASS_OF.get(found.noun) === 'ordinary');

  const isProcedure =
    (isApi || (path.at(-2) === 'method' && fields.length > 0)) &&
    path.at(-1)?.endsWith(`.${steps[verbAt]?.text}`) === true;
  if (isProcedure || (onItem && found.says === EFFECTS.disclose.says)) return found;
  if (verb.word === 'unlink' && before.some(({ text }) => OTHER_SIGN_IN.test(text)))
    return finding('revoke', found.because, 'identity');
  // A link that opens a dialog for sharing gives nobody a right yet.
  if (verb.sense === 'share' && hasSubject && fields.some(({ key }) => /^(permissions?|role)$/.test(key)))
    return found;
  // `/share/sms?text=hi` only fills a form in, and an API has none.
  if (verb.sense === 'send' && isAddressed(fields, verb.word) && isApiCall(path, fields)) return found;
  if (verb.alsoNoun)
    return hasArguments && (found.verbs[0] === 'transact' ? hasAmount(fields) : found.verbs[0] === 'execute')
      ? found
      : null;
  if (OPENS_FORM.has(verb.sense)) {
    const opensForm = /^(new|edit|compose|manage|setup|signup|register)$/.test(verb.word);
    const setsState =
      /^(update|save)$/.test(verb.sense) &&
      (onItem || hasSubject) &&
      fields.some(({ key, value }) => /^(status|state)$/.test(key) && !OUTCOME.test(value));
    return !opensForm && (isSigned || (isApi && fields.length > 0) || hasArguments || setsState)
      ? found
      : null;
  }
  if (isSigned || EMPTIES.test(steps[verbAt]?.text ?? '')) return found;
  if (verb.sense === 'trash' && !onItem && !hasSubject) return null;
  if (verb.word.startsWith('authori')) return null;
  if (AT_ONCE.has(verb.sense) || verb.word === 'uninstall') {
    const isNamed = verbAt < at && before.some(({ phrases }) => phrases[0]?.nouns.length);
    return onItem || hasSubject || hasArguments || isApi || hasObject || isNamed || script >= 0
      ? found
      : null;
  }
  const actsOnItem =
    /^(publish|merge|execute|send|install|stop|enable|close|reset)$/.test(verb.sense) &&
    (before.at(-1)?.isId === true || hasSubject);
  return verbAt === at && ((isApi && (hasObject || fields.length > 0)) || hasArguments || actsOnItem)
    ? found
    : null;
}

/** In a signed link, any number of names may follow the verb: `/delete/Team/Notes/map.png`. */
function judgeEarlierVerb(operation: Operation): Finding | null {
  const command = stepsOf(operation.segments.slice(0, -1)).find((step) => {
    const verb = step.phrases[0]?.verb;
    return verb?.alsoNoun === false && verb.sense !== 'trash' && AT_ONCE.has(verb.sense) && isCommand(step);
  });
  const found = command && judgeName({ ...operation, method: 'CALL', segments: [command.text] });
  return found?.kind === 'high' ? found : null;
}

/** Whether a link is meant for a program, and so opens no form. */
export function isApiCall(path: string[], fields: Field[]): boolean {
  return (
    path.some((segment) => /^((web)?api|rpc|rest|v\d)$/.test(bareSegment(segment))) ||
    hasTopField(fields, /^(api_?key|(access|api|auth)_token|token_auth)$/, Boolean)
  );
}

export function hasCsrfToken(fields: Field[]): boolean {
  // A bare `nonce` belongs to single sign-on.
  return fields.some(
    ({ key, name, value }) => (name === '_token' || (isCsrfKey(key) && name !== 'nonce')) && value !== '',
  );
}

/** `/trash?userid=7` shows somebody's trash. */
function namesSubject(key: string, sense: Sense): boolean {
  return SUBJECT.test(key) || (sense !== 'trash' && key.endsWith('id') && CLASS_OF.has(key.slice(0, -2)));
}

/** Whether it has an addressee and something to say. Mail is also searched by `to` and `text`. */
function isAddressed(fields: Field[], verb: string): boolean {
  const words = verb === 'sms' ? /^(text|content|message|msg|body)$/ : /^(message|msg|body)$/;
  return (
    hasTopField(fields, /^(to|recipients?|phone|mobile)$/, Boolean) && hasTopField(fields, words, Boolean)
  );
}

function hasAmount(fields: Field[]): boolean {
  return fields.some(({ key, value }) => /^(amount|amt|sum)$/.test(key) && value !== '');
}

/** A short phrase with a verb, and no title such as `how-to-delete-a-file` or `remove-background`. */
function isCommand(step: Step | undefined): boolean {
  const phrase = step?.phrases[0];
  if (!step || !phrase?.verb || step.text.split('-').length > 3) return false;
  if (phrase.nouns[0]?.class === 'lookup') return !step.text.includes('-') && changesAnswer(phrase);
  return !step.text.includes('-') || phrase.words.length <= phrase.nouns.length + 1;
}

/** `setStatus` and `deleteResults` act, while `replayCount` and `deleteStatus` ask how something went. */
function changesAnswer({ words: [first = '', ...rest], nouns: [head] }: Phrase): boolean {
  if (/^(set|clear)$/.test(first)) return true;
  if (first === 'update') return rest.length > 1;
  return /^(delete|remove|purge|reset)$/.test(first) && head?.plural === true;
}
