import { isBuildFile } from './detectors/build-file';
import { commandInLink } from './detectors/command-key';
import { detect } from './detectors/detectors';
import { EFFECTS, finding, type Finding } from './finding';
import { asDescriptiveEdit } from './grammar/edit';
import { judgeName } from './grammar/judge';
import { fitsOperation, namesModule } from './grammar/keys';
import { hasCsrfToken, judgeLink } from './grammar/link';
import { isStaticFile } from './grammar/path';
import { phrasesOf } from './grammar/phrase';
import { TOOL_NAME, type Operation } from './operation';
import { isOff, isTrue, type Field } from './parse/fields';
import { isSafeMethod } from './parse/request';

/** Names that, in a link, open a page or a form. */
const OPENS_PAGE =
  /^(create|copy|tidy|update|save|append|start|post|submit|finish|signIn|share|invite|schedule|reset)$/;

const TOKEN_EXCHANGE =
  /(^|\/)((oauth2?|auth|authorization|oidc|openid-connect|connect|visitor|guest|anonymous)\/(v[\d.]+\/|device\/)?(access_?)?|oauth_)token$/;

/** Everything that one operation may do: what its name says, then what its fields add. */
export function findingsOf(operation: Operation): Finding[] {
  const findings = judge(operation);
  return operation.standing === 'hint'
    ? findings.filter(({ kind }) => kind === 'high' || (kind === 'write' && operation.isLink))
    : findings.map(heedDoubt);
}

function heedDoubt(found: Finding): Finding {
  if (found.kind !== 'write' || found.doubt === undefined) return found;
  const { kind, impactClass } = EFFECTS.unknown;
  return { ...found, kind, impactClass, because: `${found.because}, but ${found.doubt}` };
}

function judge(operation: Operation): Finding[] {
  const { standing, source, segments, fields } = operation;
  if (standing === 'reads')
    return [
      finding(
        segments[0] === 'discover' || segments[0] === '__schema' ? 'discover' : 'query',
        `It is ${source}`,
      ),
    ];
  if (isSafeMethod(operation.method)) return judgeSafe(operation);
  if (operation.isLink) return judgeLinkField(operation);
  if (operation.method === 'POST' && TOKEN_EXCHANGE.test(segments.slice(-4).join('/'))) {
    return [{ ...finding('noise', 'It is the token endpoint of a sign-in'), signIn: true }];
  }
  if (standing === 'opaque') {
    const opaque = finding('unknown', `It is ${source}, which shows nothing of what it does`);
    return [opaque, ...detect(fields, opaque)];
  }
  const byName = judgeInContext(operation);
  const named = asDescriptiveEdit(byName, operation) ?? byName;
  const runs = isBuildFile(segments.join('/'))
    ? [finding('install', 'The path names a file that the server runs', 'workflow')]
    : [];
  return [
    named,
    ...runs,
    ...detect(fields, named),
    ...unexplainedFields(named, operation),
    ...orderedOfTool(named, operation),
  ];
}

/** A tool named only with nouns, such as `private_keys`, may be told to list, make or delete them. */
function orderedOfTool({ isTentative }: Finding, operation: Operation): Finding[] {
  if (!isTentative || operation.source !== TOOL_NAME) return [];
  const orders = operation.fields.filter(
    ({ key, value, depth }) => depth === 0 && /^(action|operation)$/.test(key) && !isOff(value),
  );
  const [order, second] = orders;
  if (order === undefined) return [];
  if (second !== undefined || !phrasesOf(order.value).some(({ verb }) => verb))
    return [finding('unknown', 'It is named like a lookup, yet is given an action')];
  const ordered = judgeName({ ...operation, segments: [...operation.segments, order.value] });
  return [ordered, ...detect(operation.fields, ordered)];
}

/** Anyone can add `action=search`, so it must explain the other fields, which the server needs as they are. */
function unexplainedFields({ kind, signIn }: Finding, { selectedBy, fields }: Operation): Finding[] {
  if (!selectedBy || kind === 'high' || kind === 'unknown') return [];
  // An application that marks its own fields, as in `_action` and `_uid`, shows that the selector is one of them.
  const isMarked = ({ name }: Field): boolean => name.startsWith('_') && selectedBy.name.startsWith('_');
  const stray = fields.find(
    (field) =>
      field.key !== selectedBy.key &&
      !isMarked(field) &&
      !namesModule(field) &&
      !(signIn && /^(log|pass|pwd|remember)/.test(field.key)) &&
      !(kind === 'noise' && field.key === 'value') &&
      !fitsOperation(field, kind === 'write'),
  );
  return stray
    ? [
        finding(
          'unknown',
          `The field ${selectedBy.key} names an operation that does not explain the field ${stray.key}`,
        ),
      ]
    : [];
}

/** A name in a field takes its object from the path, and never its verb. */
function judgeInContext(operation: Operation): Finding {
  const { context, segments, isVerbOnly, standing } = operation;
  if (context === undefined) return judgeName(operation);
  const phrases = segments.flatMap((segment) => segment.split('.', 8)).flatMap(phrasesOf);
  const hasVerb = phrases.some(({ verb }) => verb !== null && !(verb.alsoNoun && isVerbOnly));
  if (hasVerb) return judgeName({ ...operation, segments: [...context, ...segments] });
  return standing === 'hint' && (isVerbOnly || !operation.source.endsWith(' action'))
    ? finding('unknown', '')
    : judgeName(operation);
}

function judgeSafe(operation: Operation): Finding[] {
  const { method, fields, segments } = operation;
  if (method === 'OPTIONS') return [finding('discover', 'The method is OPTIONS')];
  const read = finding('read', `The method is ${method}, and nothing names an action`);
  const acted = judgeLink(operation);
  if (acted) return [acted, ...detect(fields, acted)];
  if (isStaticFile(segments)) return [read];
  const isSigned = hasCsrfToken(fields);
  const statements = detect(
    fields.filter(({ key }) => key.startsWith('sql')),
    read,
  );
  return [
    read,
    ...statements,
    ...confirmedAction(fields),
    ...fields.flatMap((field) => commandInLink(field, isSigned, segments) ?? []),
  ];
}

/** Nobody confirms a read, so `?action=frob&confirm=yes` acts, whatever `frob` is. */
function confirmedAction(fields: Field[]): Finding[] {
  const has = (name: RegExp, holds: (value: string) => boolean): boolean =>
    fields.some(({ key, value, depth }) => depth === 0 && name.test(key) && holds(value));
  return has(/^confirm(ed)?$/, isTrue) && has(/^(action|do|op|cmd)$/, (value) => !isOff(value))
    ? [finding('unknown', 'It is a link that confirms an action')]
    : [];
}

/** `?action=delete` acts, while `?action=edit` and `?_task=mail&_action=compose` open a page. */
function judgeLinkField(operation: Operation): Finding[] {
  const read = finding('read', 'The method is GET, and nothing names an action');
  const verbs = operation.segments
    .flatMap((segment) => segment.split('.', 8))
    .flatMap(phrasesOf)
    .flatMap(({ verb, nouns }) => (verb ? [{ ...verb, hasObject: nouns.length > 0 }] : []));
  const verb = verbs.at(-1);
  if (verb === undefined) return [read];
  const named = judgeInContext(operation);
  if (named.kind !== 'high' && named.kind !== 'write') return [read];
  // Beside a named action, even a bare token shows that the form is already behind it.
  const isSigned =
    hasCsrfToken(operation.fields) ||
    operation.fields.some(({ key, value }) => /^(token|confirm)$|_post_key$/.test(key) && !isOff(value));
  const hasContent = operation.fields.some(
    ({ key, value }) => /^(amount|to|text|message|body|role|password)$/.test(key) && value !== '',
  );
  const opensPage =
    OPENS_PAGE.test(verb.sense) || verb.alsoNoun || /^(reply|forward|contact)$/.test(verb.word);
  const opensForm = /^(edit|new|compose|reply|forward|login)$/.test(verb.word);
  const acts =
    !opensPage ||
    (!opensForm &&
      (hasContent || (isSigned && (!verb.alsoNoun || verb.hasObject || verb.sense === 'execute'))));
  return acts ? [named, ...detect(operation.fields, named)] : [read];
}
