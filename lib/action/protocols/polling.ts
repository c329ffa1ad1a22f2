import { isScript } from '@/lib/action/grammar/path';
import { nounOf } from '@/lib/action/grammar/phrase';
import { call, PATH, type Operation } from '@/lib/action/operation';
import { fieldsOf } from '@/lib/action/parse/fields';
import type { ParsedRequest } from '@/lib/action/parse/request';
import { LIMITS, Unreadable } from '@/lib/action/parse/tree';
import { isId } from '@/lib/action/parse/words';
import { askedOf } from '@/lib/action/sockets/asked';
import { type Asked, EVENT } from '@/lib/action/sockets/events';
import { type Said, saidInText } from '@/lib/action/sockets/framing';
import type { Protocol } from './protocol';

/** As much as a Socket.IO server takes by default. Each message is parsed alone, so their sum needs a limit. */
const MAX_CHARS = 1_000_000;
const SOCKJS = /^\d{3}\/\w{8,32}\/xhr(_send|_streaming)?$/;

/** Whether it is a socket's messages sent by POST. Socket.IO starts every connection so, and SockJS falls back to it. */
export function isPolled(request: ParsedRequest): boolean {
  const { method, segments, payload } = request;
  if (method !== 'POST' || payload.format === 'binary') return false;
  return isEngineIo(request)
    ? isMount(segments.slice(0, -1))
    : SOCKJS.test(segments.slice(-3).join('/')) && isMount(segments.slice(0, -3));
}

/** Reads each message of such a request as it would be read on a WebSocket. */
export const polling: Protocol = async (request) => {
  const { text } = request.payload;
  if (text.length > MAX_CHARS) throw new Unreadable('is too large');
  const said = isEngineIo(request)
    ? packetsOf(text).flatMap((packet) => saidInText(packet, 'socket.io'))
    : inSockJs(text);
  if (said.length > LIMITS.operations) throw new Unreadable('holds too many operations');
  const query = request.fields.filter(({ place }) => place === 'query');
  const operations = [call('', query, PATH, 'hint')];
  for (const each of said) operations.push(...(await askedOf(each, '')).flatMap(operationsOf));
  return { operations, carrier: request.overrides.length === 0 };
};

/** Anyone can add its query, so the path must be named for a socket as well. */
function isEngineIo({ segments, url }: ParsedRequest): boolean {
  const last = segments.at(-1) ?? '';
  return (
    /^(socket|engine)\.io$/.test(last) ||
    (/^(ws|(web)?socket(io)?)$/.test(last) && url.searchParams.has('EIO'))
  );
}

/** A script, a collection or an item before the transport's name may be what answers, whatever follows it. */
function isMount(segments: string[]): boolean {
  return (
    segments.length <= 2 && !segments.some((each) => isScript(each) || isId(each) || nounOf(each)?.plural)
  );
}

/** Version 4 parts its packets with a control character. Earlier ones put its length before each. */
function packetsOf(text: string): string[] {
  if (!/^\d+:/.test(text)) return text.split('\u001e', LIMITS.operations + 1);
  const packets: string[] = [];
  for (let at = 0; at < text.length && packets.length <= LIMITS.operations;) {
    const [head = '', length] = /^(\d{1,8}):/.exec(text.slice(at, at + 9)) ?? [];
    const end = at + head.length + Number(length);
    if (!(end <= text.length)) throw new Unreadable('is a malformed list of messages');
    packets.push(text.slice(at + head.length, end));
    at = end;
  }
  return packets;
}

/** With no body, it only waits for what the server has to say. */
function inSockJs(text: string): Said[] {
  return text === '' ? [{ type: 'listening' }] : saidInText(text, '/server/session/websocket');
}

function operationsOf(asked: Asked): Operation[] {
  if (asked.type === 'named') return [asked.operation];
  const fields = fieldsOf(asked.data, 'body');
  const own = {
    upkeep: call('ping', [], 'a keep-alive'),
    listening: call('read', [], 'the opening of a connection or a subscription'),
    opaque: call('', [], 'a message with no name', 'opaque'),
  }[asked.type];
  // Its fields can only make it graver.
  return [own, call('', fields, EVENT, 'hint')];
}
