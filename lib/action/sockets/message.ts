import type { Action } from '@/lib/action/action';
import type { Examination } from '@/lib/action/examine';
import { finding, type Judged } from '@/lib/action/finding';
import { findingsOf } from '@/lib/action/findings';
import { telemetryOf } from '@/lib/action/grammar/telemetry';
import { Derived } from '@/lib/action/indirect/indirect';
import type { RequestIntent } from '@/lib/action/intent';
import { templateOf } from '@/lib/action/naming';
import { call } from '@/lib/action/operation';
import { fieldsOf } from '@/lib/action/parse/fields';
import { assembleRequest } from '@/lib/action/parse/request';
import { LIMITS, reasonOf, Unreadable } from '@/lib/action/parse/tree';
import { siteOf } from '@/lib/action/site';
import { askedOf, NOTHING } from './asked';
import { type Asked, EVENT } from './events';
import { saidIn } from './framing';
import { isStream, STREAM } from './stream';

export const PROTOCOLS_HEADER = 'sec-websocket-protocol';

function findingsFor(asked: Asked, derived: Derived): Judged[] {
  if (asked.type === 'named') {
    const { operation } = asked;
    return findingsOf({ ...operation, derived }).map((found) => ({ ...found, operation }));
  }
  const fields = fieldsOf(asked.data, 'body');
  const operation = call(asked.type, fields, EVENT);
  const own = {
    upkeep: finding('noise', 'It only keeps the connection or the page’s presence alive'),
    listening: {
      ...finding('read', 'It only sets up the connection, or picks what to hear'),
      says: 'Listen to',
    },
    opaque: finding('unknown', STREAM),
  }[asked.type];
  // Its fields can only make it graver.
  const shown = findingsOf(call('', fields, EVENT, 'hint'));
  return [own, ...shown].map((found) => ({ ...found, operation }));
}

/** The same reasons as for a request: neither rests on anything that an agent can add. */
function backgroundOf({ url, pageUrl, agentActed }: RequestIntent): string | null {
  if (telemetryOf(new URL(url)) === 'collector') return 'The address only collects measurements';
  const site = siteOf(url);
  const isThirdParty =
    pageUrl !== null && siteOf(pageUrl) !== site && /^https:/.test(url) && /\.[a-z]+$/.test(site);
  return isThirdParty && !agentActed
    ? 'The page itself sent it to a third party, before any agent acted there'
    : null;
}

/** What the general rules make of one outgoing message of a WebSocket. */
export async function examineMessage(intent: RequestIntent): Promise<Examination> {
  const url = new URL(intent.url);
  const protocols = intent.headers[PROTOCOLS_HEADER] ?? '';
  const bytes = intent.body?.bytes ?? new Uint8Array();
  const whole = call('', [], EVENT);
  let findings: Judged[] = [];
  let readable = true;
  const derived = new Derived();
  try {
    if (intent.body?.missing === 'all') throw new Unreadable('is too large');
    for (const said of saidIn(bytes, url, protocols)) {
      findings.push(...(await askedOf(said, protocols)).flatMap((asked) => findingsFor(asked, derived)));
      if (findings.length > LIMITS.operations) throw new Unreadable('holds too many operations');
    }
  } catch (error) {
    readable = false;
    findings = [{ ...finding('unknown', `The message ${reasonOf(error)}`), operation: whole }];
  }
  if (findings.length === 0)
    findings = [{ ...finding('unknown', 'Nothing says what it does'), operation: whole }];
  const isOpen =
    findings.some(({ kind }) => kind === 'unknown') && !findings.some(({ kind }) => kind === 'high');
  const background = readable && isOpen ? backgroundOf(intent) : null;
  if (background) findings = [{ ...finding('noise', background), operation: whole }];

  const operations = [...new Set(findings.map(({ operation }) => operation))];
  // Site packs name HTTP endpoints, so this method matches none of theirs.
  const request = assembleRequest('MESSAGE', url, {}, NOTHING);
  return {
    request,
    endpoint: `WebSocket ${url.host}${templateOf(request.segments)}`,
    operations,
    fields: [...new Set(operations.flatMap(({ fields }) => fields))],
    findings,
    readable,
    texts: [new TextDecoder().decode(bytes)],
    bytesOut: bytes.length,
  };
}

/** A handshake is judged as the GET that it is, and a stream as one unknown message. Their lines say so. */
export function inSocketWords(action: Action): Action {
  const { channel, kind, site } = action;
  if (channel === 'socket' && (kind === 'read' || kind === 'noise'))
    return { ...action, summary: `Open a WebSocket to ${site}` };
  return isStream(action) ? { ...action, summary: `Send an unreadable stream to ${site}` } : action;
}
