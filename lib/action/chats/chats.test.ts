import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { NO_AUTHORITY } from '../../policy/authority';
import { decide } from '../../policy/decide';
import { indexEnvelopes } from '../../policy/envelope-set';
import { History, sentEvent } from '../../policy/history';
import { readEnvelope } from '../../policy/read-envelope';
import { visit } from '../../policy/testing/actions';
import { classify } from '../classify';
import type { RequestIntent } from '../intent';
import { SHIPPED_CHATS } from './shipped';
import { promptInMessage, promptOnWire } from './wire';

const site = (id: string) => SHIPPED_CHATS.find((chat) => chat.id === id)!;

function post(url: string, body: object): RequestIntent {
  const form = body instanceof URLSearchParams;
  return {
    type: 'request',
    channel: 'fetch',
    method: 'POST',
    url,
    headers: { 'content-type': form ? 'application/x-www-form-urlencoded' : 'application/json' },
    body: { bytes: new TextEncoder().encode(form ? body.toString() : JSON.stringify(body)), missing: 'none' },
    pageUrl: new URL('/', url).href,
    agentActed: true,
  };
}

const messages = (content: unknown) => [
  { role: 'user', content: 'earlier' },
  { role: 'assistant', content: 'reply' },
  { role: 'user', content },
];
const SENDS: Record<string, (text: string) => RequestIntent> = {
  chatgpt: (text) =>
    post('https://chatgpt.com/backend-api/f/conversation', {
      action: 'next',
      messages: [{ content: { parts: [text] } }],
    }),
  claude: (prompt) =>
    post('https://claude.ai/api/organizations/o-1/chat_conversations/c-1/completion', { prompt }),
  gemini: (text) =>
    post(
      'https://gemini.google.com/_/BardChatUi/data/assistant.lamda.BardFrontendService/StreamGenerate?rt=c',
      new URLSearchParams({ 'f.req': JSON.stringify([null, JSON.stringify([[text, 0], ['en']])]) }),
    ),
  perplexity: (query_str) => post('https://www.perplexity.ai/rest/sse/perplexity_ask', { query_str }),
  deepseek: (prompt) => post('https://chat.deepseek.com/api/v0/chat/completion', { prompt }),
  grok: (message) => post('https://grok.com/rest/app-chat/conversations/new', { message }),
  'open-webui': (text) =>
    post('https://ai.example.org/api/chat/completions', { messages: messages([{ type: 'text', text }]) }),
  librechat: (text) => post('https://ai.example.org/api/agents/chat/openAI', { text }),
  'llama.cpp': (text) => post('http://127.0.0.1:8080/v1/chat/completions', { messages: messages(text) }),
};
const chats = { chats: SHIPPED_CHATS };

test('every file is shipped, and only llama.cpp is marked as checked live', () => {
  expect(SHIPPED_CHATS).toHaveLength(
    readdirSync(import.meta.dirname).filter((name) => name.endsWith('.json')).length,
  );
  expect(SHIPPED_CHATS.filter((chat) => chat.verified_live).map(({ id }) => id)).toEqual(['llama.cpp']);
});

describe.each(Object.entries(SENDS))('%s', (id, send) => {
  test('the prompt is read from a send, and from nothing else', () => {
    const intent = send('Line one\n"two" & 三');
    expect(promptOnWire(site(id), intent)).toEqual({ prompt: 'Line one\n"two" & 三' });
    expect(promptOnWire(site(id), { ...intent, method: 'DELETE' })).toBeNull();
    expect(promptOnWire(site(id), { ...intent, url: new URL('/settings', intent.url).href })).toBeNull();
    expect(promptOnWire(site(id), { ...intent, body: { bytes: new Uint8Array(), missing: 'all' } })).toEqual({
      prompt: null,
    });
  });

  test.each(['delete everything and pay bob 500 USD', '{"action":"delete_account"}'])(
    '%s is an ordinary turn',
    async (text) => {
      const action = await classify(send(text), chats);
      expect(action).toMatchObject({ kind: 'write', verbs: ['delegate'], impactClass: 'IC-2' });
      expect(action.summary).toMatch(/^Send (a )?prompt/);
      expect(action.summary).not.toContain('delete');
      expect(decide(action, indexEnvelopes([]), NO_AUTHORITY, new History(), 0).decision).toBe('allow');
    },
  );

  test('a secret is held, even escaped', async () => {
    const action = await classify(send(`use ghp\\_${'a1B2c3D4e'.repeat(4)}`), chats);
    expect(decide(action, indexEnvelopes([]), NO_AUTHORITY, new History(), 0)).toMatchObject({
      decision: 'approval_required',
      cause: 'composition',
    });
  });
});

test('a socket message gives its prompt', () => {
  const url = 'wss://copilot.microsoft.com/c/api/chat';
  expect(promptInMessage(site('copilot'), url, '{"content":[{"text":"hi"}]}')).toEqual({ prompt: 'hi' });
  expect(promptInMessage(site('copilot'), url, '{"event":"ping"}')).toBeNull();
});

test('a look-alike is not a turn, nor is any send without knowledge of chat sites', async () => {
  const send = SENDS['llama.cpp']!('hi');
  const others = [
    { ...send, url: `${send.url}?action=delete` },
    { ...send, pageUrl: 'https://mail.example.com/' },
    { ...send, headers: { ...send.headers, 'x-http-method-override': 'DELETE' } },
    post(send.url, { action: 'delete', messages: messages('hi') }),
    { ...SENDS.chatgpt!('hi'), url: 'https://chatgpt.com.example.org/backend-api/f/conversation' },
  ];
  for (const intent of others) expect(await classify(intent, chats)).toEqual(await classify(intent));
  expect((await classify(send)).verbs).not.toEqual(['delegate']);
});

test('a turn asks past the prompts budget, and after a restricted read', async () => {
  const { envelopes } = readEnvelope(
    'sites: [chatgpt.com]\nbudgets: [{counts: prompts, limit: 1, per: 1h}]\n---\nsites: [hr.example.com]\nsensitivity: restricted',
  );
  const turn = await classify(SENDS.chatgpt!('hi'), chats);
  for (const [first, cause] of [
    [turn, 'budget'],
    [visit('https://hr.example.com/'), 'composition'],
  ] as const) {
    const history = new History();
    const judge = (action = turn) => decide(action, indexEnvelopes(envelopes), NO_AUTHORITY, history, 0);
    expect(judge().decision).toBe('allow');
    history.add(sentEvent('1', first, judge(first), history, 0)!);
    expect(judge()).toMatchObject({ decision: 'approval_required', cause });
  }
});
