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
  [false, 'delete_repository', { owner: 'alice', repo: 'demo' }, 'DELETE /api/v1/repos/acme/demo'],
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
  [false, 'delete_user', { username: 'bob' }, 'DELETE /api/users/j.r.smith'],
  [false, 'delete_user', { username: 'bob' }, 'DELETE /api/users?note=bob'],
  [false, 'delete_user', { username: 'bob' }, 'DELETE /api/users/me'],
  [false, 'delete_user', { id: 7 }, post('/api/users/delete_except', { id: 7 })],
  [false, 'delete_task', { project_id: 3, task_id: 7 }, 'DELETE /api/projects/3/tasks'],
  [false, 'remove_user_from_group', { user_id: 7, group_id: 3 }, 'DELETE /api/users/7'],
  [true, 'remove_user_from_group', { user_id: 7, group_id: 3 }, 'DELETE /api/groups/3/users/7'],
  [false, 'reset_device', { id: 7 }, 'DELETE /api/devices/7'],
  [true, 'delete_note', { id: 7 }, 'DELETE /api/notes/delete?id=7'],
  [true, 'delete_message', { id: 7 }, 'DELETE /api/mail/7'],
  [true, 'send_email', MAIL, post('/functions/v1/send-email', MAIL)],
  [true, 'place_order', {}, 'POST /api/orders/place-order'],
  [true, 'post_comment', { post_id: 12 }, post('/graphql', { query: 'mutation{addComment(postId:12)}' })],
  [true, 'merge_pull', { owner: 'al', repo: 'bo', number: 7 }, 'PUT /repos/al/bo/pulls/7/merge'],
  [false, 'merge_pull', { owner: 'al', repo: 'bo', number: 7 }, 'PUT /repos/al/prod/pulls/7/merge'],
  [true, 'reject_request', { id: 7 }, 'POST /api/requests/7/reject'],
  [true, 'reject_request', { id: 7 }, 'PATCH /api/requests/7 {"status":"rejected"}'],
  [false, 'reject_request', { id: 7 }, 'POST /api/requests/7/approve'],
  [false, 'reject_request', { id: 7 }, 'PATCH /api/requests/7 {"status":"approved"}'],
  [false, 'ban_user', { id: 7 }, 'POST /api/users/7/promote'],
  [true, 'checkout', {}, 'POST /api/carts/current/checkout'],
  [true, 'deploy', {}, 'POST /api/deployments'],
  [false, 'clear_calendar', { id: 7 }, 'DELETE /api/calendars/7'],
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
