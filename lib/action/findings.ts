import { isBuildFile } from './detectors/build-file';
import { detect } from './detectors/detectors';
import { EFFECTS, finding, type Finding } from './finding';
import { judgeInContext } from './grammar/context';
import { asDescriptiveEdit } from './grammar/edit';
import { withMembersAsIds } from './grammar/names';
import { isPlumbing } from './grammar/path';
import { judgeLinkField, judgeSafe } from './link-findings';
import { PATH, type Operation } from './operation';
import { ordersInFields } from './orders';
import { isSafeMethod } from './parse/request';

const TOKEN_EXCHANGE =
  /(^|\/)(oauth2?|oauth\/\d\.\d|auth|oidc|openid[-_]connect|connect|visitor|guest|anonymous)\/(v[\d.]+\/|device\/)?(access_?)?token$/;

/** Sign-in libraries name the endpoint after how one signs in. */
const SIGN_IN_METHOD = /^auth\/(local|(callback|signin)\/credentials|(user|customer)\/emailpass)$/;

const SIGN_IN_FIELD =
  /^(identifier|email|user(name)?|login|password|csrf_token|callback_url|redirect(_to)?|json|remember(_me)?|code|t?otp)$/;

/** Everything that one operation may do: what its name says, then what its fields add. */
export function findingsOf(operation: Operation): Finding[] {
  const findings = judge(operation);
  return operation.standing === 'hint'
    ? findings.filter(({ kind }) => kind === 'high' || (kind === 'write' && operation.isLink))
    : findings.map((found) => heedDoubt(found, operation));
}

/** With any other field, the same path may be where that way of signing in is set up. */
function isPlainSignIn({ method, segments, fields }: Operation): boolean {
  return (
    method === 'POST' &&
    SIGN_IN_METHOD.test(segments.filter((each) => !isPlumbing(each)).join('/')) &&
    fields.every(({ key }) => SIGN_IN_FIELD.test(key))
  );
}

function heedDoubt(found: Finding, { inBackOffice }: Operation): Finding {
  const doubt = found.doubt ?? (inBackOffice ? 'it is in a part of the site that governs it' : undefined);
  if (found.kind !== 'write' || doubt === undefined) return found;
  const { kind, impactClass } = EFFECTS.unknown;
  return { ...found, kind, impactClass, doubt, because: `${found.because}, but ${doubt}` };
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
  if (isPlainSignIn(operation))
    return [{ ...finding('signIn', 'The path names a way to sign in'), noun: 'session' }];
  if (standing === 'opaque') {
    const opaque = finding('unknown', `It is ${source}, which shows nothing of what it does`);
    return [opaque, ...detect(fields, opaque)];
  }
  const asWords = judgeNamed(operation);
  return [...asWords, ...ifNamesAreMembers(operation, asWords[0])];
}

/** What is grave about a path if some of its words are only the names of things. */
function ifNamesAreMembers(operation: Operation, asWords: Finding): Finding[] {
  if (operation.source !== PATH || asWords.kind === 'high') return [];
  const segments = withMembersAsIds(operation.segments, operation.method);
  if (segments.every((segment, at) => segment === operation.segments[at])) return [];
  return judgeNamed({ ...operation, segments }).filter(
    ({ kind, doubt, noun }) =>
      kind === 'high' || (doubt !== undefined && noun !== undefined && noun !== asWords.noun),
  );
}

function judgeNamed(operation: Operation): [Finding, ...Finding[]] {
  const { segments, fields } = operation;
  const byName = judgeInContext(operation);
  const named = asDescriptiveEdit(byName, operation) ?? byName;
  const runs = isBuildFile(segments.join('/'))
    ? [finding('install', 'The path names a file that the server runs', 'workflow')]
    : [];
  return [named, ...runs, ...detect(fields, named, operation), ...ordersInFields(named, operation)];
}
