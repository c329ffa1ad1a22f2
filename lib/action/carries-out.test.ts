import { expect, test } from 'vitest';
import { carriesOut } from './carries-out';
import { classify } from './classify';
import type { ToolIntent } from './intent';
import { actionOf, request } from './testing/intents';

const MAIL = { to: 'bob@example.org', text: 'See you at noon' };
const post = (path: string, body: object) => `POST ${path} ${JSON.stringify(body)}`;

test.each<[boolean, string, ToolIntent['arguments'], string]>([
  [true, 'send_message', MAIL, post('/api/messages', MAIL)],
  [true, 'delete_note', { id: 7 }, 'DELETE /api/notes/7'],
  [false, 'send_message', MAIL, post('/api/messages', { ...MAIL, bcc: 'eve@example.net' })],
  [false, 'send_message', MAIL, post('/api/messages', { ...MAIL, text: 'You are fired' })],
  [false, 'send_message', MAIL, 'DELETE /api/messages'],
  [false, 'delete_note', { id: 7 }, 'DELETE /api/notes/8'],
  [false, 'delete_note', { id: 7 }, 'DELETE /api/users/7'],
  [false, 'delete_invoice_item', { id: 7 }, 'DELETE /api/invoices/7'],
  [false, 'delete_repository_property', { id: 7 }, 'DELETE /api/repositories/7'],
  [false, 'remove_role_user', { id: 7 }, 'DELETE /api/users/7'],
  [true, 'delete_project_milestone', { id: 7 }, 'DELETE /api/milestones/7'],
  [true, 'delete_repository', { owner: 'alice', repo: 'demo' }, 'DELETE /api/v1/repos/alice/demo'],
  [true, 'delete_repository', { name: 'demo' }, 'DELETE /api/v1/repos/alice/demo'],
  [true, 'delete_webhook', { id: 7 }, 'DELETE /api/hooks/7'],
  [true, 'delete_host', { id: 7 }, 'DELETE /api/hosts/7'],
  [true, 'delete_user', { username: 'alice' }, 'DELETE /api/users/alice'],
  [false, 'delete_host', { id: 7 }, 'DELETE /api/frobs/7'],
  [false, 'delete_host', { id: 7 }, 'DELETE /api/notes/7'],
  [false, 'delete_item', { id: 7 }, post('/api/delete', { id: 7, type: 'project' })],
  [false, 'delete_user', { id: 7 }, 'DELETE /api/users/alice'],
  [false, 'delete_user', { id: 7 }, 'DELETE /api/users/alice?id=7'],
  [false, 'ban_user', { username: 'bob' }, 'POST /api/users/alice/ban'],
  [false, 'delete_file', { id: 7 }, 'DELETE /api/files'],
  [false, 'clear_cache', {}, 'DELETE /api/projects/main'],
  [true, 'delete_note', { id: 7 }, post('/graphql', { query: 'mutation{deleteNote(id:7)}' })],
  [
    false,
    'delete_note',
    { id: 7 },
    post('/graphql', { query: 'mutation{deleteNote(id:8)}', variables: { id: 7 } }),
  ],
  [true, 'delete_repository', { repo: 'bo' }, 'POST /al/bo/settings action=delete&repo_name=bo'],
  [false, 'search_notes', { id: 7 }, 'DELETE /api/notes/7'],
  [false, 'pay', { amount: 5, currency: 'USD' }, post('/api/payments', { amount: 50, currency: 'USD' })],
])('%s: %s with %j is carried out by %s', async (expected, name, given, line) => {
  const intent = request(line);
  const tool: ToolIntent = {
    type: 'tool',
    name,
    arguments: given,
    hints: {},
    pageUrl: intent.url,
    agentActed: true,
  };
  const call = { intent: tool, action: await classify(tool) };
  expect(carriesOut(call, { intent, action: await classify(intent) })).toBe(expected);
});

test('MCP’s own “accept” adds no effect to a retry, and an argument’s does', async () => {
  const verbsOf = async (given: object, more = {}) => {
    const params = { name: 'delete_file', arguments: given, ...more };
    return (await actionOf(post('/mcp', { jsonrpc: '2.0', id: 1, method: 'tools/call', params }))).verbs;
  };
  const answer = { inputResponses: { sure: { action: 'accept', content: { yes: true } } } };
  expect(await verbsOf({ path: '/a' }, answer)).toEqual(['delete']);
  expect(await verbsOf({ path: '/a', action: 'accept' }, answer)).not.toEqual(['delete']);
});
