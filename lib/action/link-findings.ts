import { commandInLink } from './detectors/command-key';
import { deliveryInLink } from './detectors/delivery';
import { detect } from './detectors/detectors';
import { finding, type Finding } from './finding';
import { judgeInContext } from './grammar/context';
import { hasCsrfToken, isApiCall, judgeLink } from './grammar/link';
import { isPlumbing, isScript, isStaticFile } from './grammar/path';
import { phrasesOf } from './grammar/phrase';
import { WEIGHTY } from './grammar/stakes';
import type { Operation } from './operation';
import { hasTopField, isOff, isTrue, type Field } from './parse/fields';
import { wordsOf } from './parse/words';

/** Names that, in a link, open a page or a form. */
const OPENS_PAGE =
  /^(create|copy|tidy|update|save|append|start|post|submit|finish|signIn|share|invite|schedule|reset)$/;

const STORES = /^(create|add|insert|update|set|save)$/;

const SELECTOR = /^(action|do|op|cmd)$/;

/** What a GET may do besides reading. */
export function judgeSafe(operation: Operation): Finding[] {
  const { method, fields, segments } = operation;
  if (method === 'OPTIONS') return [finding('discover', 'The method is OPTIONS')];
  const read = finding('read', `The method is ${method}, and nothing names an action`);
  const acted = judgeLink(operation);
  if (acted) return [acted, ...detect(fields, acted, operation)];
  if (isStaticFile(segments)) return [read];
  const isSigned = hasCsrfToken(fields);
  const statements = detect(
    fields.filter(({ key }) => key.startsWith('sql')),
    read,
  );
  const words = segments.slice(-2).flatMap(wordsOf);
  return [
    read,
    ...statements,
    ...unclearAction(fields),
    ...fields.flatMap(
      (field) => commandInLink(field, isSigned, segments) ?? deliveryInLink(field, words) ?? [],
    ),
  ];
}

/** Nobody confirms a read, so `?action=frob&confirm=yes` acts, whatever `frob` is. */
function confirmedAction(fields: Field[]): Finding[] {
  return hasTopField(fields, /^confirm$/, isTrue) && hasTopField(fields, SELECTOR, (value) => !isOff(value))
    ? [finding('unknown', 'It is a link that confirms an action')]
    : [];
}

/** A link is signed so that no other site can follow it, which a page to look at has no need of. */
function signedAction(fields: Field[]): Finding[] {
  return hasCsrfToken(fields) && hasTopField(fields, SELECTOR, isUnclearVerb)
    ? [finding('unknown', 'It is a signed link that names an action')]
    : [];
}

/** What shows that a link acts, whatever its action is called. */
function unclearAction(fields: Field[]): Finding[] {
  return [...confirmedAction(fields), ...signedAction(fields)];
}

/** A lone word that names no thing is a verb. */
function isUnclearVerb(value: string): boolean {
  const [phrase] =
    /^(?!home$|main$|help$|print$|popup$)[A-Za-z]{3,30}$/.test(value) && !isOff(value) && !isPlumbing(value)
      ? phrasesOf(value)
      : [];
  if (phrase === undefined || phrase.words.length > 1) return false;
  return phrase.verb ? WEIGHTY.has(phrase.verb.word) : phrase.nouns.length === 0;
}

/** `?action=delete` acts, while `?action=edit` and `?_task=mail&_action=compose` open a page. */
export function judgeLinkField(operation: Operation): Finding[] {
  return [...judgeNamedInLink(operation), ...unclearAction(operation.fields)];
}

function judgeNamedInLink(operation: Operation): Finding[] {
  const read = finding('read', 'The method is GET, and nothing names an action');
  const verbs = operation.segments
    .flatMap((segment) => segment.split('.', 8))
    .flatMap(phrasesOf)
    .flatMap(({ verb, nouns }) => (verb ? [{ ...verb, hasObject: nouns.length > 0 }] : []));
  const verb = verbs.at(-1);
  if (verb === undefined) return [read];
  const named = judgeInContext(operation);
  if (named.kind !== 'high' && named.kind !== 'write') return [read];
  const isSigned = hasCsrfToken(operation.fields);
  // A bare token also opens the form of a sign-up or a reset, but no form is called "run".
  const runs =
    verb.sense === 'execute' &&
    (isSigned || operation.fields.some(({ key, value }) => /^token$|_post_key$/.test(key) && !isOff(value)));
  const hasContent = operation.fields.some(
    ({ key, value }) => /^(amount|to|text|message|body|role|password)$/.test(key) && value !== '',
  );
  const opensPage =
    OPENS_PAGE.test(verb.sense) || verb.alsoNoun || /^(reply|forward|contact)$/.test(verb.word);
  // An API has no forms to open.
  const opensForm =
    /^(edit|new|compose|reply|forward|login)$/.test(verb.word) &&
    !(hasContent && isApiCall(operation.context ?? [], operation.fields));
  const isOrder = verb.alsoNoun
    ? isSigned && verb.hasObject
    : isSigned || callsProcedure(operation, verb.word);
  const acts = !opensPage || runs || (!opensForm && (hasContent || isOrder));
  return acts ? [named, ...detect(operation.fields, named)] : [read];
}

/** `/api.php?action=create` creates, while `/api/audit?action=create` filters a list. */
function callsProcedure({ context = [], fields, standing, isVerbOnly }: Operation, verb: string): boolean {
  const isDispatched = standing === 'named' || (!isVerbOnly && context.some(isScript));
  // With nothing beside its name, it has nothing to store.
  return STORES.test(verb) && fields.length > 1 && isDispatched && isApiCall(context, fields);
}
