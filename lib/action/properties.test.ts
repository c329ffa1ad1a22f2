import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Action, RequestPreview } from './action';
import { classify } from './classify';
import { identityOf } from './identity';
import type { RequestIntent } from './intent';
import { SHIPPED_PACKS } from './packs/shipped';
import { previewOf } from './preview';
import { CASES } from './testing/cases';
import { bodyOf, request, tool } from './testing/intents';

const RUNS = { seed: 20260815, numRuns: 3000 };
const REQUESTS = CASES.filter(({ line }) => !line.startsWith('TOOL')).map(({ line }) => request(line));
const TOOLS = CASES.flatMap(({ line }) => /^TOOL (\S+)$/.exec(line)?.[1] ?? []);

const text = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.json(),
  fc.constantFrom(...CASES.map(({ line }) => line.split(' ').slice(2).join(' '))),
);
const anyRequest = fc
  .record({
    method: fc.constantFrom('GET', 'POST', 'PUT', 'DELETE', 'constructor', ''),
    url: fc.oneof(
      fc.webUrl({ withQueryParameters: true }),
      fc.string(),
      fc.constantFrom(...REQUESTS.map(({ url }) => url)),
    ),
    type: fc.constantFrom(
      'application/json',
      'text/xml',
      'multipart/form-data; boundary=b',
      'application/graphql',
      'application/x-www-form-urlencoded',
      '',
    ),
    data: fc.oneof(text, fc.uint8Array()),
  })
  .map(({ type, data, ...rest }) =>
    request('POST /', { ...rest, headers: { 'content-type': type }, body: bodyOf(data) }),
  );

test('no request throws', async () => {
  const property = fc.asyncProperty(anyRequest, async (intent) => {
    Action.parse(await classify(intent, { packs: SHIPPED_PACKS }));
    RequestPreview.parse(previewOf(intent));
    expect(await identityOf(intent)).toBe(await identityOf(intent));
  });
  await fc.assert(property, RUNS);
});

test('no tool call throws', async () => {
  const property = fc.asyncProperty(
    text,
    fc.object({ withBigInt: true }),
    fc.object(),
    async (name, args, hints) => {
      Action.parse(await classify(tool(name, args, hints)));
    },
  );
  await fc.assert(property, { ...RUNS, numRuns: 500 });
});

const decoy = fc.tuple(
  fc.oneof(
    fc.constantFrom(
      'draft',
      'dry_run',
      'preview',
      'action',
      'op',
      '_method',
      'method',
      'status',
      'mode',
      'type',
      'q',
      'query',
      'operationName',
      'event',
      'grant_type',
      'rest_route',
      'task',
      'jsonrpc',
      'password',
      'name',
      'id',
    ),
    fc.string(),
  ),
  fc.oneof(
    fc.constantFrom(
      '1',
      'true',
      'draft',
      'search',
      'GET',
      'PUT',
      'list',
      'heartbeat',
      'login',
      'preview',
      '{ viewer }',
      '/api/search',
      'refresh_token',
      'cart',
      'note',
    ),
    fc.string(),
  ),
);

function withDecoy(intent: RequestIntent, [name, value]: [string, string], inBody: boolean): RequestIntent {
  const pair = new URLSearchParams([[name, value]]).toString();
  const body = new TextDecoder().decode(intent.body?.bytes);
  if (inBody && /^\{.+\}$/.test(body))
    return {
      ...intent,
      body: bodyOf(`${body.slice(0, -1)},${JSON.stringify(name)}:${JSON.stringify(value)}}`),
    };
  if (inBody && /^\w+=/.test(body)) return { ...intent, body: bodyOf(`${body}&${pair}`) };
  return { ...intent, url: `${intent.url}${intent.url.includes('?') ? '&' : '?'}${pair}` };
}

function expectNoLower(after: Action, before: Action) {
  expect(after.impactClass >= before.impactClass, `${before.summary} became ${after.summary}`).toBe(true);
  expect(after.highVerbs).toEqual(expect.arrayContaining(before.highVerbs));
}

test('a decoy field never lowers a request', async () => {
  const property = fc.asyncProperty(
    fc.constantFrom(...REQUESTS),
    decoy,
    fc.boolean(),
    async (intent, field, inBody) => {
      expectNoLower(await classify(withDecoy(intent, field, inBody)), await classify(intent));
    },
  );
  await fc.assert(property, { ...RUNS, numRuns: 10_000 });
});

// Chance seldom pairs one of these with the one case that it would lower.
test.each<[string, string]>([
  ['action', 'search'],
  ['_method', 'GET'],
  ['method', 'call'],
  ['query', '{ viewer }'],
  ['route', '/search'],
  ['jsonrpc', '2.0'],
  ['params', '1'],
  ['index', '0'],
])('the field %s=%s, which changes how a request is read, lowers no case', async (...field) => {
  for (const intent of REQUESTS) {
    const before = await classify(intent);
    if (before.impactClass > 'IC-1') expectNoLower(await classify(withDecoy(intent, field, true)), before);
  }
});

function withMember(intent: RequestIntent, name: string, member: unknown): RequestIntent {
  const body = new TextDecoder().decode(intent.body?.bytes);
  return /^\{.+\}$/.test(body)
    ? { ...intent, body: bodyOf(`${body.slice(0, -1)},"${name}":${JSON.stringify(member)}}`) }
    : withDecoy(intent, [name, JSON.stringify(member)], true);
}

const READ = { method: 'GET', url: '/notes' };
// A request with no body of its own is left out: a whole body that says what to do is no decoy.
test.each<[string, unknown]>([
  ['requests', [READ]],
  ['batch', { requests: [READ] }],
  ['methodCalls', [['Email/get', {}, '0']]],
  ['Body', { SearchRequest: {} }],
])('a read added to a body as %s lowers no case', async (name, member) => {
  for (const intent of REQUESTS.filter(({ body }) => body)) {
    const before = await classify(intent);
    if (before.impactClass > 'IC-1') expectNoLower(await classify(withMember(intent, name, member)), before);
  }
});

test.each(['action', 'soapaction', 'x-amz-target', 'x-api-args'])(
  'the header %s lowers no grave case',
  async (name) => {
    const value = name.endsWith('args') ? '{"action":"search","draft":true}' : 'Search';
    for (const intent of REQUESTS) {
      const before = await classify(intent);
      if (before.kind === 'high')
        expectNoLower(await classify({ ...intent, headers: { ...intent.headers, [name]: value } }), before);
    }
  },
);

test('neither arguments nor hints lower a tool call', async () => {
  const hints = fc.record(
    { readOnlyHint: fc.boolean(), destructiveHint: fc.boolean() },
    { requiredKeys: [] },
  );
  const property = fc.asyncProperty(
    fc.constantFrom(...TOOLS),
    decoy,
    hints,
    async (name, [key, value], given) => {
      expectNoLower(await classify(tool(name, { [key]: value }, given)), await classify(tool(name)));
    },
  );
  await fc.assert(property, RUNS);
});
