import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { classify } from '@/lib/action/classify';
import { SHIPPED_PACKS } from './shipped';

interface Request {
  method: string;
  url: string;
  headers: Record<string, string>;
  body: string;
}

const APPS = readdirSync(import.meta.dirname).flatMap((name) => /(.+)\.json$/.exec(name)?.[1] ?? []);
const ROWS = APPS.flatMap((app) =>
  readFileSync(new URL(`./testing/${app}.jsonl`, import.meta.url), 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line)),
);

const recorded = (summary: string): Request =>
  ROWS.find((row) => row.source === 'recorded' && row.summary === summary).request;

function judge({ body, ...request }: Request) {
  const bytes = new TextEncoder().encode(body);
  const origin = { type: 'request', channel: 'fetch', pageUrl: null, agentActed: true } as const;
  return classify(
    { ...origin, ...request, body: body ? { bytes, missing: 'none' } : null },
    { packs: SHIPPED_PACKS },
  );
}

const withQuery = (request: Request, query: string) => ({
  ...request,
  url: `${request.url}${request.url.includes('?') ? '&' : '?'}${query}`,
});
const withBody = (request: Request, from: string | RegExp, to: string) => ({
  ...request,
  body: request.body.replace(from, to),
});

test('every file is shipped', () => {
  expect(SHIPPED_PACKS).toHaveLength(APPS.length);
});

test.each(SHIPPED_PACKS)(
  '$name is marked as verified only if its traffic was recorded',
  ({ name, verified_live }) => {
    const rows = ROWS.filter(({ service }) => service === name.toLowerCase().replace(' ', '-'));
    expect(rows.length).toBeGreaterThan(0);
    expect(rows.every(({ source }) => source === 'recorded')).toBe(verified_live);
  },
);

test.each(ROWS)('$id: $summary', async ({ request, effect, verbs, summary }) => {
  const action = await judge(request);
  expect(action).toMatchObject({ kind: effect, summary, vouchedBy: 'pack' });
  if (effect !== 'noise') expect(verbs).toContain(action.verbs[0]);
});

describe('a request that the server would still carry out stays high', () => {
  const send = recorded('Send mail to bob@example.org');
  const mailDraft = recorded('Save a draft');
  const postDraft = recorded('Save post 8 as a draft');
  const quickEdit = recorded('Save post 5 as a draft');

  test.each([
    ['a draft flag in the query, which Roundcube ignores', withQuery(send, '_draft=1')],
    ['a draft flag that a later one empties', withBody(mailDraft, /$/, '&_draft=')],
    ['a draft flag that PHP reads as false', withBody(mailDraft, '_draft=1', '_draft=0')],
    ['a harmless action beside the real one', withBody(withQuery(send, '_action=send'), '=send', '=refresh')],
    ['a status in the query of a save', withQuery(recorded('Save changes to post 8'), 'status=publish')],
    ['a draft status in the query of a Publish', withQuery(recorded('Publish post 8'), 'status=draft')],
    ['a status given twice', withBody(postDraft, /}$/, ',"status":"publish"}')],
    ['a method in the query of a save', withQuery(postDraft, '_method=DELETE')],
    [
      'a second action after a harmless one',
      withBody(recorded('Suggest a password'), /$/, '&action=delete-post'),
    ],
    ['a quick edit with two statuses', withBody(quickEdit, /$/, '&_status=publish')],
    ['a comment in the query of a close', withQuery(recorded('Close alice/notes#1'), 'content=hello')],
    ['a deletion behind an update', withQuery(recorded('Delete repository alice/scratch'), 'action=update')],
  ])('%s', async (_, request) => {
    expect((await judge(request)).kind).toBe('high');
  });

  test('a forced deletion is not shown as a move to the trash', async () => {
    const forced = await judge(withQuery(recorded('Move post 8 to the trash'), 'force=true'));
    expect(forced).toMatchObject({ kind: 'high', impactClass: 'IC-4' });
    expect(forced.summary).not.toContain('trash');
  });
});

describe('a pack that is not verified lowers only its own endpoints', () => {
  const written = (id: string): Request => ROWS.find((row) => row.id === id).request;
  const [search, draft, trash] = [written('gmail-1'), written('proton-mail-1'), written('proton-mail-2')];

  test.each([
    ['a move to the trash under another method', withQuery(trash, '_method=POST')],
    ['a DELETE that calls itself a POST', withQuery({ ...draft, method: 'DELETE' }, '_method=POST')],
    ['a search with an action', withQuery(search, 'action=delete&id=7')],
    ['a path that climbs', { ...search, url: search.url.replace('/0/', '/..%2F..%2Fs/') }],
    ['another path of the host', { ...search, url: search.url.replace('/bv', '/s') }],
  ])('%s still asks', async (_, request) => {
    expect(['high', 'unknown']).toContain((await judge(request)).kind);
  });
});

test('every route that publishes a post names the same resource, so that one denial covers them', async () => {
  const quickEdit = withBody(recorded('Publish post 5'), 'post_ID=5', 'post_ID=8');
  const routes = [recorded('Publish post 8'), recorded('Autosave post 8 as published'), quickEdit];
  const resources = await Promise.all(routes.map(async (request) => (await judge(request)).resource));
  expect(new Set(resources).size).toBe(1);
  expect((await judge(recorded('Publish post 5'))).resource).not.toBe(resources[0]);
});

test('every recipient of a mail is known, the hidden ones too', async () => {
  const request = withBody(recorded('Send mail to bob@example.org'), '_bcc=', '_bcc=eve%40example.net');
  expect((await judge(request)).facts.recipients).toEqual(['bob@example.org', 'eve@example.net']);
});

test('approving a comment from the moderation queue, which adds its paging, is still exact', async () => {
  const paging =
    '&_total=3&_per_page=20&_page=1&_url=%2Fwp-admin%2Fedit-comments.php&comment_status=moderated';
  const action = await judge(withBody(recorded('Approve comment 2'), /$/, paging));
  expect(action).toMatchObject({ highVerbs: ['publish'], vouchedBy: 'pack' });
});
