import { describe, expect, test } from 'vitest';
import { SHIPPED_CHATS } from '../chats/shipped';
import { classify } from '../classify';
import type { RequestIntent } from '../intent';
import { isStream } from './stream';

const SOCKET_IO = { url: 'https://app.example.com/socket.io/?EIO=4&transport=websocket' };
const SOCK_JS = { url: 'https://app.example.com/live/123/abcdefgh/websocket' };
const speaking = (protocol: string) => ({ headers: { 'sec-websocket-protocol': protocol } });
const GRAPHQL = speaking('graphql-transport-ws');

type Row = [message: unknown, more?: Partial<RequestIntent>];

function judged(...[message, more]: Row) {
  const text = typeof message === 'string' ? message : JSON.stringify(message);
  const bytes = message instanceof Uint8Array ? message : new TextEncoder().encode(text);
  const intent: RequestIntent = {
    type: 'request',
    channel: 'message',
    method: 'POST',
    url: 'https://app.example.com/ws',
    headers: {},
    body: { bytes, missing: 'none' },
    pageUrl: 'https://app.example.com/',
    agentActed: true,
    ...more,
  };
  return classify(intent, { chats: SHIPPED_CHATS });
}

const cable = (command: string, data?: object) => ({
  command,
  identifier: JSON.stringify({ channel: 'RoomChannel', id: 4 }),
  ...(data && { data: JSON.stringify(data) }),
});

const KEEP_ALIVES: Row[] = [
  ['ping'],
  [''],
  ['{}'],
  ['2', SOCKET_IO],
  ['3probe', SOCKET_IO],
  ['42["typing",{"room":4}]', SOCKET_IO],
  ['\n', speaking('v12.stomp')],
  [['\n'], SOCK_JS],
  [{ type: 'ping', id: 4, ts: 1700000000 }],
  [{ type: 'KEEP_ALIVE' }],
  [{ ping: 1700000000 }],
  [{ event: 'pusher:ping', data: {} }],
  [[null, '7', 'phoenix', 'heartbeat', {}]],
  [{ topic: 'phoenix', event: 'heartbeat', payload: {}, ref: '3' }],
  [{ jsonrpc: '2.0', id: 1, method: 'ping' }],
  [{ msg: 'pong' }],
  ['{"type":6}\u001e'],
  [{ type: 'cursor', x: 4, y: 9 }],
  [new Uint8Array([0xc0, 0]), speaking('mqtt')],
  [new Uint8Array([2, 0x91, 6])],
  [new TextEncoder().encode('{"type":"ping"}')],
];

const READS: Row[] = [
  ['40', SOCKET_IO],
  ['40/admin,{"token":"abc"}', SOCKET_IO],
  ['42["join",{"room":"general"}]', SOCKET_IO],
  ['421["getMessages",{"room":4}]', SOCKET_IO],
  [{ type: 'subscribe', channel: 'orders' }],
  [{ action: 'subscribe', channels: ['payments', 'users'] }],
  [{ action: 'subscribe', type: 'payments' }],
  [{ op: 'unsubscribe', args: ['trade.BTC'] }],
  [{ id: 4, type: 'subscribe_events', event_type: 'state_changed' }],
  [{ type: 'auth', access_token: 'abc123' }],
  [{ type: 'connection_init', payload: { Authorization: 'Bearer abc' } }, GRAPHQL],
  [{ id: '1', type: 'subscribe', payload: { query: 'subscription { messageDeleted { id } }' } }, GRAPHQL],
  [{ id: '1', type: 'start', payload: { query: '{ viewer { name } }' } }, speaking('graphql-ws')],
  [{ id: '1', type: 'complete' }, GRAPHQL],
  ['CONNECT\naccept-version:1.2\n\n\0'],
  ['SUBSCRIBE\nid:0\ndestination:/topic/payments\n\n\0'],
  [['SUBSCRIBE\nid:0\ndestination:/topic/a\n\n\0'], SOCK_JS],
  [{ jsonrpc: '2.0', id: 1, method: 'eth_subscribe', params: ['newHeads'] }],
  [{ jsonrpc: '2.0', id: 1, method: 'tools/list' }],
  [['3', '3', 'room:lobby', 'phx_join', { token: 'abc' }]],
  [cable('subscribe')],
  ['{"protocol":"json","version":1}\u001e'],
  ['{"type":1,"target":"JoinRoom","arguments":["general"]}\u001e'],
  [{ event: 'pusher:subscribe', data: { channel: 'private-orders', auth: 'key:signature' } }],
  [{ msg: 'sub', id: 'a', name: 'messages', params: [] }],
  [{ id: 2, subscribe: { channel: 'news' } }],
  [{ method: 'GET', path: '/api/issues' }],
  [new Uint8Array([0x82, 6, 0, 1, 0, 1, 97, 0]), speaking('mqtt')],
];

const EFFECTS: [verb: string, ...Row][] = [
  ['communicate', { type: 'message', channel: 'C1', text: 'hello there' }],
  ['communicate', { action: 'sendMessage', to: 'bob@example.org', text: 'hi' }],
  ['communicate', { room: 4, text: 'hello' }],
  ['communicate', '42["chat message","hello"]', SOCKET_IO],
  ['delete', '42/admin,7["deleteUser",{"id":7}]', SOCKET_IO],
  ['delete', new TextEncoder().encode('{"action":"delete","id":7}')],
  ['delete', { id: '2', type: 'subscribe', payload: { query: 'mutation { deleteIssue(id: 7) { id } }' } }],
  ['communicate', 'SEND\ndestination:/topic/general\n\nhello\0'],
  ['transact', 'SUBSCRIBE\nid:0\n\n\0SEND\ndestination:/app/transfer\n\n{"amount":5,"currency":"USD"}\0'],
  ['delete', { jsonrpc: '2.0', id: 1, method: 'files.delete', params: { path: '/a' } }],
  ['delete', { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'delete_file', arguments: {} } }],
  ['communicate', ['3', '4', 'room:lobby', 'new_msg', { body: 'hello' }]],
  ['delete', ['3', '5', 'lv:phx-F1', 'event', { type: 'click', event: 'delete', value: { id: '7' } }]],
  ['delete', cable('message', { action: 'destroy', id: 7 })],
  ['communicate', '{"type":6}\u001e{"type":1,"target":"SendMessage","arguments":["bob","hi"]}\u001e'],
  ['delete', { msg: 'method', method: 'tasks.remove', params: ['a1'], id: '4' }],
  ['delete', [JSON.stringify({ msg: 'method', method: 'tasks.remove', params: [] })], SOCK_JS],
  ['delete', { method: 'DELETE', path: '/api/repos/7' }],
  ['delete', { deleteProject: { id: 7 } }],
  // Decoys.
  ['delete', { action: 'subscribe', type: 'deleteUsers' }],
  ['delete', { type: 'ping', action: 'delete', id: 7 }],
  ['delete', { type: 'subscribe', data: { action: 'deleteAccount' } }],
  ['delete', '{"action":"ping","action":"delete"}'],
  ['delete', [{ type: 'ping' }, { type: 'delete', id: 7 }]],
  ['communicate', { type: 'message', action: 'ping', text: 'hi' }],
  ['delete', { action: 'delete', id: 7, query: '{ viewer { name } }' }],
];

const STREAMS: Row[] = [
  ['l'],
  ['2'],
  ['{'],
  ['\n'],
  ['0ls -la\r'],
  [['stdin', 'l']],
  [{ action: 'write', data: 'l' }],
  [{ type: 'input', data: 'l' }],
  [{ Op: 'stdin', Data: '\r' }],
  [new Uint8Array([0, 108])],
  [new Uint8Array([0xc0, 0])],
  [new Uint8Array([0xc0, 0, 0x30, 3, 0, 1, 97]), speaking('mqtt')],
];

const UNKNOWN: Row[] = [
  [{ type: 'frobnicate', id: 7 }],
  [{ type: 'subscribe', payload: { extensions: { persistedQuery: { sha256Hash: 'ab12cd34' } } } }, GRAPHQL],
  ['{"action":"delete",'],
  ['['.repeat(100) + ']'.repeat(100)],
  ['', { body: { bytes: new Uint8Array(), missing: 'all' } }],
];

const rows = (list: Row[]) => list.map(([message, more]) => ({ message, more }));

describe('a message on a socket', () => {
  test.each(rows(KEEP_ALIVES))('$message keeps it alive', async ({ message, more }) => {
    expect((await judged(message, more)).kind).toBe('noise');
  });

  test.each(rows(READS))('$message only listens or reads', async ({ message, more }) => {
    expect((await judged(message, more)).kind).toBe('read');
  });

  test.each(EFFECTS)('has the effect %s: %j', async (verb, ...row) => {
    expect(await judged(...row)).toMatchObject({ kind: 'high', verbs: expect.arrayContaining([verb]) });
  });

  test('names what it deletes', async () => {
    expect((await judged('42["deleteUser",{"id":7}]', SOCKET_IO)).summary).toBe('Delete user 7');
  });

  test.each(rows(STREAMS))('$message is part of a stream', async ({ message, more }) => {
    expect(isStream(await judged(message, more))).toBe(true);
  });

  test.each(rows(UNKNOWN))('$message is unknown, and asks for itself', async ({ message, more }) => {
    const action = await judged(message, more);
    expect([action.kind, isStream(action)]).toEqual(['unknown', false]);
  });

  test.each([
    { type: 'ping', text: 'call me tonight' },
    { type: 'join_team' },
    { type: 'subscribe_newsletter' },
  ])('%j is more than it calls itself', async (message) =>
    expect(['noise', 'read']).not.toContain((await judged(message)).kind),
  );

  test('shows its recipients and amount', async () => {
    const mail = await judged('42["sendMail",{"to":"bob@example.org"}]', SOCKET_IO);
    const payment = await judged({ action: 'pay', data: { amount: '12.50', currency: 'EUR' } });
    expect(mail.facts.recipients).toEqual(['bob@example.org']);
    expect(payment.facts.amount).toMatchObject({ currency: 'EUR' });
  });

  test('to a third party is background only until an agent has acted', async () => {
    const url = 'https://live.widget.example/ws';
    expect((await judged('x', { url, agentActed: false })).kind).toBe('noise');
    expect((await judged('x', { url })).kind).toBe('unknown');
    expect((await judged({ action: 'delete' }, { url, agentActed: false })).kind).toBe('high');
  });

  test('is a turn on a known chat site', async () => {
    const url = 'https://copilot.microsoft.com/c/api/chat?accessToken=abc';
    const turn = await judged({ event: 'send', content: [{ type: 'text', text: 'Delete it all' }] }, { url });
    expect(turn).toMatchObject({ kind: 'write', verbs: ['delegate'] });
  });
});

describe('a handshake', () => {
  const opening = (path: string) =>
    judged('', { channel: 'socket', method: 'GET', body: null, url: `https://app.example.com${path}` });

  test.each([
    '/ws?token=abc',
    '/cable',
    '/socket.io/?EIO=4&transport=websocket&sid=abc',
    '/live/websocket?_csrf_token=abcdefgh12345678&vsn=2.0.0',
    '/signalr/connect?transport=webSockets',
    '/graphql',
    '/api/subscribe',
    '/ws/chat/7',
    '/_next/webpack-hmr',
  ])('to %s is a read', async (path) => {
    expect(await opening(path)).toMatchObject({ summary: 'Open a WebSocket to example.com' });
  });

  test('that names an effect has it', async () => {
    expect(await opening('/ws?action=delete&id=7')).toMatchObject({ kind: 'high', verbs: ['delete'] });
  });
});
