import { expect, test } from 'vitest';
import type { Confirmation } from './confirmation';
import { actionOf } from './testing/intents';

const resourcesOf = (lines: string[]) =>
  Promise.all(lines.map(async (line) => (await actionOf(line)).resource));
const deleteById = (id: number) =>
  `POST /graphql {"query":"mutation($id:ID){deleteNote(id:$id)}","variables":{"id":${id}}}`;

test('every route to a post gives one resource', async () => {
  const resources = await resourcesOf([
    'POST /wp-json/wp/v2/posts/5 {"id":5,"status":"publish"}',
    'POST /wp-json/wp/v2/posts/5/autosaves {"status":"publish"}',
    'POST /index.php?rest_route=%2Fwp%2Fv2%2Fposts%2F5%2Fautosaves&_locale=user {"id":5,"status":"publish"}',
    'POST /wp-admin/post.php?post=5 action=editpost&post_ID=5&user_ID=1&post_status=publish',
    'POST /api/posts/5/publish',
  ]);
  expect(new Set(resources)).toEqual(new Set(['app.example.com/post/5']));
});

test.each([
  ['POST /send to=bob@example.org', 'POST /send to=eve@example.org'],
  ['POST /payments payee=Bob&amount=5', 'POST /payments payee=Eve&amount=5'],
  ['POST /alice/a/issues/1/comments', 'POST /alice/a/issues/2/comments'],
  ['POST /alice/a/issues/1/comments', 'POST /alice/b/issues/1/comments'],
  ['POST /files/delete {"id":1}', 'POST /files/delete {"id":2}'],
  ['POST /files/delete {"path":"/a"}', 'POST /files/delete {"path":"/b"}'],
  [deleteById(1), deleteById(2)],
])('%s and %s act on different things', async (...lines) => {
  expect(new Set(await resourcesOf(lines)).size).toBe(2);
});

async function afterConfirming(seen: string, confirmation: Confirmation, next: string) {
  const shapes = new Map([[(await actionOf(seen)).shape, confirmation]]);
  const { kind, vouchedBy } = await actionOf(next, { shapes });
  return [kind, vouchedBy];
}

const ONLY_A_SEARCH: Confirmation = { type: 'correction', kind: 'read', verb: 'query' };

test('an approval vouches and lowers nothing', async () => {
  expect(await afterConfirming('POST /send/1 to=a', { type: 'approval' }, 'POST /send/2 to=b')).toEqual([
    'high',
    'confirmation',
  ]);
});

test('a correction lowers its shape', async () => {
  expect(await afterConfirming('POST /frob/1 q=a', ONLY_A_SEARCH, 'POST /frob/2 q=b')).toEqual([
    'read',
    'confirmation',
  ]);
});

test('a correction covers the same positions, with other values and more rows', async () => {
  const [seen, next] = ['[[[7,null,"a b"]],2]', '[[[8,null,"c d"],[9,null,"e"]],3]'];
  expect(await afterConfirming(`POST /i/s ${seen}`, ONLY_A_SEARCH, `POST /i/s ${next}`)).toEqual([
    'read',
    'confirmation',
  ]);
});

test.each([
  ['a new field', 'POST /frob q=a', 'POST /frob q=a&x=1'],
  ['another operation', 'POST /api.php action=frob', 'POST /api.php action=twiddle'],
  [
    'another mutation',
    'POST /graphql {"query":"mutation{frob}"}',
    'POST /graphql {"query":"mutation{twiddle}"}',
  ],
  ['another stored query', 'POST /graphql doc_id=1234', 'POST /graphql doc_id=5678'],
  ['a graver value', 'POST /frob status=open', 'POST /frob status=published'],
  ['the real thing', 'POST /send draft=1', 'POST /send draft='],
  ['another position', 'POST /i/s [null,[[7,[null,["a"]]]]]', 'POST /i/s [null,[[7,[null,null,["a"]]]]]'],
  ['another label', 'POST /i/s [null,[["^a"],["m1"]]]', 'POST /i/s [null,[["^k"],["m1"]]]'],
  [
    'another call that leads a list',
    'POST /_/x f.req=[[["aB3dE","[7]",null]]]',
    'POST /_/x f.req=[[["zY9xW","[7]",null]]]',
  ],
  [
    'another listed call',
    'POST /x {"models":[{"name":"frob","params":{}}]}',
    'POST /x {"models":[{"name":"twiddle","params":{}}]}',
  ],
  ['another leading word', 'POST /i/s [["list","inbox"],[1]]', 'POST /i/s [["wipe","inbox"],[1]]'],
  ['labels that change places', 'POST /i/s [null,[["^i"],["^k"]]]', 'POST /i/s [null,[["^k"],["^i"]]]'],
  ['another flat list with gaps', 'POST /i/s [1,null,5]', 'POST /i/s [1,5,null]'],
  ['another numbered action', 'POST /frob action=3', 'POST /frob action=4'],
  ['an unreadable body', 'POST /frob', 'POST /frob {"a":'],
])('a correction does not cover %s', async (_, seen, next) => {
  const [kind, vouchedBy] = await afterConfirming(seen, ONLY_A_SEARCH, next);
  expect(['high', 'unknown']).toContain(kind);
  expect(vouchedBy).toBeNull();
});
