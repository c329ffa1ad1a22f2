import { z } from 'zod';
import type { RequestPreview } from '@/lib/action/action';
import { sha256 } from '@/lib/action/digest';
import { identityOf } from '@/lib/action/identity';
import type { RequestIntent, ToolIntent } from '@/lib/action/intent';
import { previewOf } from '@/lib/action/preview';
import { PROTOCOLS_HEADER } from '@/lib/action/sockets/message';
import type { PageCall, Question } from '@/lib/messages/page-call';
import type { Call } from './call';
import { bytesOf } from './intent';

type Asked<Kind extends Question['kind']> = Extract<Question, { kind: Kind }>;
type Sight = Pick<Call, 'url' | 'intent' | 'identity' | 'preview'>;

const Fields = z.record(z.string(), z.unknown());

function bodyOf(text: string | null, binary = false): RequestIntent['body'] {
  if (text === null) return { bytes: new Uint8Array(), missing: 'all' };
  return { bytes: binary ? bytesOf(text) : new TextEncoder().encode(text), missing: 'none' };
}

function socketSight(question: Asked<'connect' | 'message'>, { id, pageUrl, agentActed }: PageCall): Sight {
  const { kind, url, protocols } = question;
  const intent: RequestIntent = {
    type: 'request',
    // As the browser requests it, so that envelopes, site packs and chat sites name it as they name any address.
    url: url.replace(/^ws/, 'http'),
    headers: protocols === '' ? {} : { [PROTOCOLS_HEADER]: protocols },
    pageUrl,
    agentActed,
    ...(kind === 'connect'
      ? { channel: 'socket', method: 'GET', body: null }
      : { channel: 'message', method: 'POST', body: bodyOf(question.text, question.binary) }),
  };
  return {
    url: intent.url,
    intent,
    // Two messages that are too long to see look alike whatever they carry.
    identity: async () => `${kind} ${intent.body?.missing === 'all' ? id : await identityOf(intent)}`,
    // A subprotocol often carries a token.
    preview: () => ({
      ...previewOf({ ...intent, url, headers: {} }),
      method: kind === 'connect' ? 'GET' : 'SEND',
    }),
  };
}

function toolSight({ name, hints, text }: Asked<'tool'>, { pageUrl, agentActed }: PageCall): Sight {
  if (text === null) throw new RangeError('The tool’s input is too large to check.');
  const input: unknown = JSON.parse(text);
  const url = pageUrl ?? 'about:blank';
  const intent: ToolIntent = {
    type: 'tool',
    name,
    arguments: Fields.safeParse(input).success ? (input as ToolIntent['arguments']) : { input },
    hints: Fields.parse(JSON.parse(hints)),
    pageUrl,
    agentActed,
  };
  const preview = (): RequestPreview => {
    const request = { method: `TOOL ${name.slice(0, 100)}`, url, headers: {}, body: bodyOf(text) };
    return previewOf({ ...request, type: 'request', channel: 'fetch', pageUrl, agentActed });
  };
  return {
    url,
    intent,
    identity: () => sha256(JSON.stringify(['tool', url.split('#', 1), name, text])),
    preview,
  };
}

/** What the pipeline needs to know of a page's call. Throws if it cannot be read. */
export function sightOf(call: PageCall): Sight {
  const { question } = call;
  return question.kind === 'tool' ? toolSight(question, call) : socketSight(question, call);
}
