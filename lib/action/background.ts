import type { Judged } from './finding';
import { isScript, upToScript } from './grammar/path';
import { nounOf } from './grammar/phrase';
import { telemetryOf } from './grammar/telemetry';
import type { RequestIntent } from './intent';
import { PATH } from './operation';
import { isCsrfKey } from './parse/fields';
import { isSafeMethod, type ParsedRequest } from './parse/request';
import { isId } from './parse/words';
import { isPolled } from './protocols/polling';
import { isPasswordKey } from './secrets/mask';
import { siteOf } from './site';

const CREDENTIAL_HEADER = /cookie|auth|token|csrf|xsrf|session|key|jwt/;
const MEASUREMENT_KEY =
  /^(events?|event_(name|type)|metrics?|timings?|user_agent|referr?er|screen|viewport|gdpr)$/;

function carriesCredentials({ headers, fields }: ParsedRequest): boolean {
  return (
    Object.keys(headers).some((name) => CREDENTIAL_HEADER.test(name)) ||
    fields.some(({ key }) => isCsrfKey(key) || /^((access|auth|id|session)_token|password)$/.test(key))
  );
}

/** Fields count here only because no agent has had the chance to choose them. */
function isShapedAsTelemetry({ channel }: RequestIntent, { fields }: ParsedRequest): boolean {
  return (
    channel === 'beacon' ||
    fields.some(({ key, parent }) => [key, parent].some((name) => MEASUREMENT_KEY.test(name)))
  );
}

function hasFormToken({ fields }: ParsedRequest): boolean {
  return fields.some(({ key, depth }) => depth <= 1 && isCsrfKey(key));
}

/** Nobody leaves a page to send a measurement. */
export function isFormAfterAll({ channel, method }: RequestIntent, findings: Judged[]): boolean {
  return (
    channel === 'navigation' &&
    !isSafeMethod(method.toUpperCase()) &&
    findings.some(({ kind, signIn }) => kind === 'noise' && !signIn)
  );
}

/** A collector has no things of its own to change, as `/streams/7` would, no passwords and no pages of scripts. */
function isApplication({ segments, fields }: ParsedRequest): boolean {
  return (
    segments.some((each, at) => isId(each) && segments[at - 1]?.endsWith('s')) ||
    fields.some(({ key }) => isPasswordKey(key)) ||
    (segments.some(isScript) && !/^\w\.|log|track|stat|event|collect/i.test(segments.at(-1) ?? ''))
  );
}

/** Why a request is only measurement or advertising, if it is. The reasons rest on nothing that a decoy can add. */
export function backgroundReason(
  intent: RequestIntent,
  request: ParsedRequest,
  findings: Judged[],
): string | null {
  const { url, method, overrides, segments, headers, payload } = request;
  if (overrides.length > 0 || !/^(GET|POST)$/.test(method) || upToScript(segments).length < segments.length)
    return null;
  if (/^(accounts?|auth|login|id|sso|securetoken)\./.test(url.hostname) && segments.at(-1) === 'token') {
    return 'It is the token endpoint of a sign-in';
  }
  const site = siteOf(intent.url);
  const telemetry = telemetryOf(url);
  const byPath = findings.find(({ operation }) => operation.source === PATH);
  const isOpen =
    byPath !== undefined &&
    (byPath.kind === 'unknown' ||
      byPath.kind === 'noise' ||
      (byPath.kind === 'read' && isSafeMethod(method)));
  const isGrave = findings.some(({ kind }) => kind === 'high');
  // A user may be called `pixel`, and a project `telemetry`.
  const holder = nounOf(segments.at(-2) ?? '');
  const isName = hasFormToken(request) || (holder?.plural && !/^(lookup|telemetry)$/.test(holder.class));
  const isForm = intent.channel === 'navigation' || (isGrave && isName);
  // Events are named after what people do, so their names mean nothing here.
  if (telemetry === 'collector' || (telemetry === 'certain' && isOpen && !isForm)) {
    return 'The address only collects measurements';
  }
  if (isGrave || !findings.some(({ kind }) => kind === 'unknown')) return null;
  if (
    intent.channel === 'navigation' ||
    (!isPolled(request) &&
      findings.some(
        ({ operation, kind, doubt }) => kind === 'unknown' && (operation.source !== PATH || doubt),
      ))
  )
    return null;
  // The application at `tracker.example.com` or `stats.example.com` talks to itself.
  const isOwnHost = intent.pageUrl !== null && URL.parse(intent.pageUrl)?.host === url.host;
  if (
    (telemetry === 'folder' || (telemetry === 'host' && !isOwnHost && !hasFormToken(request))) &&
    !isApplication(request)
  )
    return 'The address is named for collecting measurements';
  const isReport = /^application\/(csp-report|reports\+json)/.test(headers['content-type'] ?? '');
  if (
    isReport &&
    payload.tree.children.length > 0 &&
    request.fields.every(
      ({ name, place }) =>
        place === 'query' || /^(csp-report\.|body\.|(age|type|url|user_agent)$)/.test(name),
    )
  ) {
    return 'It is the browser’s own report';
  }
  const isThirdParty =
    intent.pageUrl !== null &&
    siteOf(intent.pageUrl) !== site &&
    /^https:/.test(intent.url) &&
    /[a-z]$/.test(site) &&
    site.includes('.');
  if (
    isThirdParty &&
    !intent.agentActed &&
    intent.channel !== 'frame' &&
    headers.authorization === undefined &&
    (!carriesCredentials(request) || isShapedAsTelemetry(intent, request))
  ) {
    return 'The page itself sent it to a third party, before any agent acted there';
  }
  return null;
}
