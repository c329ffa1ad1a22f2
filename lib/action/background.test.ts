import { expect, test } from 'vitest';
import { classify } from './classify';
import { request } from './testing/intents';

const kindOf = async (...args: Parameters<typeof request>) => (await classify(request(...args))).kind;

test('what a page sends to a third party by itself is noise, unless it is grave or an agent has acted', async () => {
  expect(await kindOf('POST https://x.example/q7', { agentActed: false })).toBe('noise');
  expect(await kindOf('POST https://x.example/q7')).toBe('unknown');
  expect(await kindOf('POST https://x.example/payments', { agentActed: false })).toBe('high');
  expect(await kindOf('POST /q7', { agentActed: false })).toBe('unknown');
  const polled = 'POST https://x.example/socket.io/ 42["frob"]';
  expect([await kindOf(polled, { agentActed: false }), await kindOf(polled)]).toEqual(['noise', 'unknown']);
});

test('with credentials, it must also look like a measurement', async () => {
  const rest = { agentActed: false, headers: { cookie: 'sid=1' } };
  expect(await kindOf('POST https://x.example/q7 id=4', rest)).toBe('unknown');
  expect(await kindOf('POST https://x.example/q7 csrf_token=a', { agentActed: false })).toBe('unknown');
  expect(await kindOf('POST https://x.example/q7 event=view', rest)).toBe('noise');
});

test('a doubtful change is never taken for a measurement', async () => {
  expect(await kindOf('POST https://x.example/rules', { agentActed: false })).toBe('unknown');
  expect(await kindOf('POST https://events.x.example/rules')).toBe('unknown');
});

test('a host that is named for measurement may be an application, talking to itself', async () => {
  const line = 'POST https://events.x.example/frob {"guest":7}';
  expect(await kindOf(line, { pageUrl: 'https://www.x.example/' })).toBe('noise');
  expect(await kindOf(line, { pageUrl: 'https://events.x.example/party' })).toBe('unknown');
});

test('a form that leaves the page is no measurement', async () => {
  expect(await kindOf('POST /access_log all=on')).toBe('noise');
  expect(await kindOf('POST /access_log all=on', { channel: 'navigation' })).toBe('unknown');
});

test('a CSP report is noise only if it is nothing else', async () => {
  const headers = { 'content-type': 'application/csp-report' };
  expect(await kindOf('POST /q7 {"csp-report":{"blocked-uri":"a"}}', { headers })).toBe('noise');
  expect(await kindOf('POST /q7 {"csp-report":{},"id":7}', { headers })).toBe('unknown');
});

test.each(['navigation', 'asset', 'beacon'] as const)('a link acts as a %s too', async (channel) => {
  expect(await kindOf('GET /posts/5/delete', { channel })).toBe('high');
});

test('a preflight does nothing, whatever it asks about', async () => {
  const headers = { 'access-control-request-method': 'POST' };
  expect(await kindOf('OPTIONS /api.php?action=delete&_method=DELETE', { headers })).toBe('read');
});
