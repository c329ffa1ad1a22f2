import { readText } from '@/lib/action/parse/body';
import { branch, leaf, LIMITS, type Node, Unreadable } from '@/lib/action/parse/tree';

/** One thing that a message says, with its protocol's wrapping taken off. */
export type Said =
  /** `upkeep` keeps the connection going, and `listening` sets it up or picks what to hear. */
  | { type: 'upkeep' | 'listening' | 'opaque' }
  | { type: 'event'; name: string; topic?: string; data: Node }
  | { type: 'object'; data: Node };

/** The socket's address and subprotocols, in lower case. Some keep-alives are one character, as a terminal's keys are. */
type Dialect = string;
type Framing = (text: string, dialect: Dialect) => Said[] | null;

const UPKEEP: Said = { type: 'upkeep' };
const LISTENING: Said = { type: 'listening' };
const OPAQUE: Said = { type: 'opaque' };

function jsonIn(text: string): Node | null {
  // A lone bracket is a key in a terminal, and not malformed JSON.
  const begins = /^\s*(\{\s*["}]|\[\s*([\]["{]|null|\d+\s*,))/.test(text);
  return begins ? readText(text, 'application/json').tree : null;
}

const isName = (node: Node | undefined): node is Node =>
  node?.type === 'value' && /^[A-Za-z_$/][\w .:/$-]{0,100}$/.test(node.value);

const bareWord: Framing = (text) =>
  /^"?[_#]*(ping|pong|heartbeat|keep[-_ ]?alive|)_*"?$/i.test(text) && !/^["_#]+$/.test(text)
    ? [UPKEEP]
    : null;

const socketIo: Framing = (text, dialect) => {
  if (/[?&]eio=|(socket|engine)\.io/.test(dialect)) {
    if (/^([1-356]|[23]probe|43(\/[\w/-]*,)?\d+\[\])$/.test(text)) return [UPKEEP];
    if (/^4[01](\/[^,]*,?)?(\{.*\})?$/s.test(text)) return [LISTENING];
  }
  const event = /^4[25](?:\d+-)?(?:(\/[^,]*),)?\d*(\[.*)$/s.exec(text);
  const [name, ...rest] = (event && jsonIn(event[2] ?? '')?.children) ?? [];
  return name
    ? [{ type: 'event', name: name.value, topic: event?.[1], data: branch('', rest, 'list') }]
    : null;
};

const STOMP = /^(CONNECT|STOMP|(?:UN)?SUBSCRIBE|N?ACK|BEGIN|ABORT|COMMIT|DISCONNECT|SEND)\r?\n/;

const stomp: Framing = (text, dialect) => {
  if (/^(\r?\n)+$/.test(text) && /stomp|\/websocket\b/.test(dialect)) return [UPKEEP];
  if (!STOMP.test(text) || !text.includes('\0')) return null;
  const frames = text.split('\0', LIMITS.operations + 1).map((frame) => frame.trimStart());
  return frames.filter(Boolean).map((frame): Said => {
    const command = STOMP.exec(frame)?.[1];
    // What a transaction commits was judged when it was sent.
    if (command !== 'SEND') return command ? LISTENING : OPAQUE;
    const [, head = '', body = ''] = /^(.*?)\r?\n\r?\n(.*)$/s.exec(frame) ?? [];
    const [, to = ''] = /^destination:(.*?)\r?$/m.exec(head) ?? [];
    const data = jsonIn(body) ?? branch('', [leaf('text', body)]);
    // A broker hands these straight to other people.
    return { type: 'event', name: /^\/(topic|queue|user|exchange)\//.test(to) ? 'sendMessage' : to, data };
  });
};

const signalR: Framing = (text) => {
  if (!text.endsWith('\u001e')) return null;
  const records = text.slice(0, -1).split('\u001e', LIMITS.operations + 1);
  return records.map((record): Said => {
    const data = jsonIn(record);
    if (!data) return OPAQUE;
    const { children } = data;
    if (children.every(({ key }) => key === 'protocol' || key === 'version')) return LISTENING;
    const isControl = children.every(({ key, value }) =>
      key === 'type' ? /^[5-9]$/.test(value) : /^(invocationId|sequenceId)$/.test(key),
    );
    if (isControl) return UPKEEP;
    const named = children.map((child) => (child.key === 'target' ? { ...child, key: 'method' } : child));
    return { type: 'object', data: branch('', named) };
  });
};

function inJson(tree: Node, dialect: Dialect): Said[] {
  if (tree.type !== 'list') return [{ type: 'object', data: tree }];
  const { children } = tree;
  const [first, ...rest] = children;
  if (!first) return [UPKEEP];
  if (children.every(({ type }) => type === 'object'))
    return children.map((data) => ({ type: 'object', data }));
  // SockJS wraps another protocol's messages in a list of strings.
  if (/\/\w+\/\w+\/websocket\b/.test(dialect) && children.every(({ type }) => type === 'value'))
    return children.flatMap(({ value }) => saidInText(value, dialect.replace(/\/websocket\b/g, ' stomp')));
  const [, , topic, event, payload] = children;
  // Phoenix: two references, topic, event and payload.
  if (children.length === 5 && /^(\d*|null)$/.test(first.value) && isName(event) && payload)
    return [{ type: 'event', name: event.value, topic: topic?.value.split(':', 1)[0], data: payload }];
  return isName(first) ? [{ type: 'event', name: first.value, data: branch('', rest, 'list') }] : [OPAQUE];
}

const json: Framing = (text, dialect) => {
  const tree = jsonIn(text);
  return tree && inJson(tree, dialect);
};

const FRAMINGS = [bareWord, socketIo, stomp, signalR, json];

export function saidInText(text: string, dialect: Dialect): Said[] {
  for (const framing of FRAMINGS) {
    const said = framing(text, dialect);
    if (said) return said;
  }
  return [OPAQUE];
}

/** Only a lone, whole MQTT packet counts, since a second could follow it in the same message. */
function mqtt(bytes: Uint8Array): Said | null {
  const [header = 0, low = 0, high = 0] = bytes;
  if (bytes.length !== (low < 128 ? 2 + low : 3 + (low - 128) + high * 128) || (low >= 128 && high >= 128))
    return null;
  const type = header >> 4;
  if ([1, 8, 10].includes(type)) return LISTENING;
  return [4, 5, 6, 7, 12, 14].includes(type) ? UPKEEP : null;
}

/** Text and binary messages are read alike, as most servers read them. Throws `Unreadable`. */
export function saidIn(bytes: Uint8Array, url: URL, protocols: string): Said[] {
  const dialect = `${url.pathname}${url.search} ${protocols}`.toLowerCase();
  const packet = /mqtt/i.test(protocols) ? mqtt(bytes) : null;
  if (packet) return [packet];
  // SignalR's keep-alive in MessagePack.
  if (bytes.length === 3 && bytes.join() === '2,145,6') return [UPKEEP];
  const said = saidInText(new TextDecoder().decode(bytes), dialect);
  if (said.length > LIMITS.operations) throw new Unreadable('holds too many operations');
  return said;
}
