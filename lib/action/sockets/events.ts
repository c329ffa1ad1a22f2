import { phrasesOf } from '@/lib/action/grammar/phrase';
import { call, type Operation } from '@/lib/action/operation';
import { fieldsOf, keyOf } from '@/lib/action/parse/fields';
import { segmentsOf } from '@/lib/action/parse/request';
import { branch, childrenNamed, type Node } from '@/lib/action/parse/tree';
import type { Said } from './framing';

/** What a message asks of the server, once it is known which of its words name that. */
export type Asked =
  { type: 'upkeep' | 'listening' | 'opaque'; data: Node } | { type: 'named'; operation: Operation };

export const EVENT = 'the message’s name';

/** Keys whose value names the operation. Every one counts, since the sender can add another as a decoy. */
const NAME_KEY =
  /^(type|event|action|op|operation|method|cmd|command|msg|kind|t|e|(event|message|msg|action)_(type|name))$/;
/** Inside a named operation's arguments only these can name another: `event` there is what to listen for. */
const INNER_KEY = /^(action|op|operation|method|cmd|command)$/;
const WRAPPER_KEY = /^(data|payload|params|args|arguments|body|d|value|message|input|variables)$/;
const NUMBERING = /^(id|ref|join_ref|seq|jsonrpc|(invocation|request|req|msg)_id|ts|timestamp|v|version)$/;
/** Names that only say that the real one is inside. */
const CARRIER = /^(message|msg|event|call|method|request|invoke|rpc|action|command|emit|push|click|submit)$/;

const UPKEEP =
  /^(ping|pong|heartbeat|hb|ka|keepalive|alive|ack|typing|presence|cursor|pointer|mousemove|resize|idle|awareness|noop)$/;
const LISTENING =
  /^((un)?sub(scribe|scription|scriptions)?|(un)?listen|join|leave|connect|init|hello|handshake|auth|authenticate|identify|resume|req)$/;
/** Words that can stand beside those without making it something else. */
const NEUTRAL =
  /^(phx|pusher|eth|public|private|client|connection|user|keep|heart|beat|start|stop|is|move|update|room|channel|topic|stream|event|events|to|from)$/;
/** What a subscription to these starts is more than listening. */
const COMMITMENT =
  /^(plan|newsletter|premium|pro|list|webhook|hook|email|cancel|delete|create|update|renew)$/;
/** Names under which terminals and editors pass their bytes on. */
const STREAMING = /^(std_?in|input|data|keys?|keystroke|keypress|((terminal|term|pty|tty|shell)_)\w+|sync)$/;

const SPEECH = /^((chat|private|direct|room|user)_(message|msg)|chat|speak|say|shout)$/;

const MAX_DEPTH = 4;
/** A keep-alive or a subscription has ids, names and tokens to say, and no sentences. */
const MAX_CONTROL_CHARS = 16_000;

const isName = ({ type, value }: Node): boolean =>
  type === 'value' && /^[A-Za-z_$/][\w .:/$-]{0,100}$/.test(value);
const namesIn = ({ children }: Node, keys: RegExp): Node[] =>
  children.filter((child) => keys.test(keyOf(child.key)) && isName(child));

/** Lifts `data`, `params` and the like, so that arguments lie where they would in a request's body. */
function argumentsIn(data: Node): Node {
  const lifted = data.children.flatMap((child) =>
    child.children.length > 0 && (child.key === '' || WRAPPER_KEY.test(child.key))
      ? argumentsIn(child).children
      : [child],
  );
  return branch('', lifted);
}

function saysMore(data: Node): boolean {
  const fields = fieldsOf(data, 'body');
  const size = fields.reduce((sum, { value }) => sum + value.length, 0);
  const speaks = fields.some(
    ({ key, value }) => /^(text|message|body|content|prompt)$/.test(key) && /\s/.test(value),
  );
  return speaks || size > MAX_CONTROL_CHARS;
}

/** Beside `subscribe`, a plural or a past event says what to hear: `orders`, `state_changed`. */
function isTopic(name: string): boolean {
  const [first] = phrasesOf(name);
  const leadsWithVerb = first?.verb != null && first.verb.word === first.words[0];
  return /[^s]s$|ed$/.test(name) && !leadsWithVerb;
}

function controlOf(name: string): 'upkeep' | 'listening' | null {
  const words = keyOf(name).split('_');
  const others = (kind: RegExp): string[] => words.filter((word) => !kind.test(word) && !NEUTRAL.test(word));
  if (words.some((word) => UPKEEP.test(word)) && others(UPKEEP).length === 0) return 'upkeep';
  if (!words.some((word) => LISTENING.test(word))) return null;
  // `subscribe_orders` names what to hear. `join_team` does not.
  const namesTopic = /^(un)?subscribe$/.test(words[0] ?? '') && !words.some((word) => COMMITMENT.test(word));
  return namesTopic || others(LISTENING).length === 0 ? 'listening' : null;
}

/** A terminal's `write` has bytes, and no place to write them to. */
function isRawWrite(name: string, { children }: Node): boolean {
  return name === 'write' && children.length === 1 && /^(data|d|input|)$/.test(children[0]?.key ?? '');
}

function askedByName(name: string, data: Node, topic: string | undefined, depth: number): Asked[] {
  const given = argumentsIn(data);
  const isCarrier = CARRIER.test(keyOf(name));
  if (isCarrier && depth < MAX_DEPTH && namesIn(given, NAME_KEY).length > 0) {
    const inner = askedByObject(given, topic, depth + 1);
    // In `{"type": "message", "data": {"type": "ping", …}}` either name may be the one that counts.
    const hasText = childrenNamed(given, 'text', 'message', 'content', 'body').length > 0;
    if (!hasText || inner.some(({ type }) => type === 'named')) return inner;
  }
  const hints = namesIn(given, INNER_KEY).map(({ value }): Asked => ({
    type: 'named',
    operation: call(value, [], EVENT, 'hint'),
  }));
  const control = controlOf(name);
  if (control && saysMore(given))
    return [
      {
        type: 'named',
        operation: call(name, fieldsOf(given, 'body'), 'a keep-alive or subscription with content', 'opaque'),
      },
      ...hints,
    ];
  if (control) return [{ type: control, data: given }, ...hints];
  if (STREAMING.test(keyOf(name)) || isRawWrite(name, given))
    return [{ type: 'opaque', data: given }, ...hints];
  const context = topic === undefined ? [] : [topic.replace(/^\//, '')];
  const segments = [
    ...context,
    ...(SPEECH.test(keyOf(name)) ? ['sendMessage'] : name.split(/[/:]/, 8)),
  ].filter(Boolean);
  return [{ type: 'named', operation: call(segments, fieldsOf(given, 'body'), EVENT) }, ...hints];
}

/** A request in all but transport: `{"method": "DELETE", "path": "/items/7"}`. */
function askedByPath(data: Node): Asked[] {
  const isMethod = ({ value }: Node): boolean => /^(get|post|put|patch|delete)$/i.test(value);
  const fields = fieldsOf(argumentsIn(data), 'body');
  const paths = childrenNamed(data, 'path', 'url', 'uri').slice(0, 4);
  return namesIn(data, /^method$/)
    .filter(isMethod)
    .slice(0, 4)
    .flatMap(({ value: method }) =>
      paths.map(({ value: path }): Asked => {
        const segments = segmentsOf(path.split('?', 1)[0] ?? '');
        const operation = { method: method.toUpperCase(), segments, fields, source: 'the message’s path' };
        return { type: 'named', operation: { ...operation, standing: 'named' } };
      }),
    );
}

function askedByObject(data: Node, topic: string | undefined, depth: number): Asked[] {
  const routed = askedByPath(data);
  const names = namesIn(data, NAME_KEY).filter(({ key }) => routed.length === 0 || key !== 'method');
  const rest = branch(
    '',
    data.children.filter(
      (child) => !names.includes(child) && !(NUMBERING.test(keyOf(child.key)) && depth === 0),
    ),
  );
  // Beside a name that says something, one that only carries it adds nothing.
  const subscribes = names.some(({ value }) => /^(un)?subscribe/i.test(value));
  const telling = names.filter(
    ({ value }) => !CARRIER.test(keyOf(value)) && !(subscribes && !controlOf(value) && isTopic(value)),
  );
  const hasText = childrenNamed(argumentsIn(rest), 'text', 'message', 'content', 'body').length > 0;
  const counted = telling.length > 0 && !(hasText && depth === 0) ? telling : names;
  const asked = [
    ...routed,
    ...counted.slice(0, 16).flatMap(({ value }) => askedByName(value, rest, topic, depth)),
  ];
  if (names.length > 16) asked.push({ type: 'opaque', data });
  if (asked.length > 0) return asked;

  const [only, second] = rest.children;
  if (!only) return [{ type: data.children.length === 0 ? 'upkeep' : 'opaque', data }];
  // `{"subscribe": {…}}` is named by its one key.
  const isNamed = !second && (only.type !== 'value' || controlOf(only.key) !== null);
  if (isNamed && depth < MAX_DEPTH)
    return WRAPPER_KEY.test(only.key) && only.key !== 'message'
      ? askedByObject(only, topic, depth + 1)
      : askedByName(only.key, only, topic, depth + 1);
  return hasText ? askedByName('sendMessage', rest, undefined, MAX_DEPTH) : [{ type: 'opaque', data: rest }];
}

export function askedIn(said: Said): Asked[] {
  if (said.type === 'event') return askedByName(said.name, said.data, said.topic, 0);
  return said.type === 'object'
    ? askedByObject(said.data, undefined, 0)
    : [{ ...said, data: branch('', []) }];
}
