import { expect, test } from 'vitest';
import { actionOf } from '../testing/intents';

test.each([
  ['{"amount":"19.90","currency":"usd"}', '19.9', 'USD'],
  ['{"amount_money":{"amount":2500,"currency":"EUR"}}', '2500', 'EUR'],
  ['{"amount":{"value":"10.00","currency_code":"GBP"}}', '10', 'GBP'],
  ['{"amount_cents":1550,"currency":"USD"}', '15.5', 'USD'],
  ['{"amount":"$1,234.50"}', '1234.5', 'USD'],
  ['{"amount":"1.234,50 €"}', '1234.5', 'EUR'],
  ['{"payments":[{"amount":"15.00"},{"amount":"15.00"},{"amount":"15.00"}],"currency":"USD"}', '45', 'USD'],
  ['{"amount":15,"total":15,"tax":2,"quantity":3}', '15', null],
  ['{"amount":15,"tip":"0.00"}', '15', null],
  ['{"amount":"1.500"}', '1500', null],
  ['{"amount":"0.500"}', '0.5', null],
  ['{"amount":9007199254740993}', '9007199254740993', null],
])('%s is %s %s', async (body, value, currency) => {
  expect((await actionOf(`POST /payments ${body}`)).facts.amount).toEqual({ value, currency });
});

test.each([
  '{}',
  '{"amount":-5}',
  '{"amount":1e9}',
  '{"amount":"5k"}',
  '{"amount":5,"amount":500}',
  '{"amount":5,"total":500}',
  '{"amount":"$5","currency":"EUR"}',
  '{"price":5,"quantity":100}',
  '{"amount":5,"quantity":100}',
  '{"amount":5,"tip":"900.00"}',
])('the amount of %s is unknown', async (body) => {
  expect((await actionOf(`POST /payments ${body}`)).facts.amount).toBeNull();
});

test('a payment with a method override is still one payment', async () => {
  const { facts } = await actionOf('POST /payments _method=PUT&amount=5');
  expect(facts.amount?.value).toBe('5');
});

test('two payments in a batch have no one amount', async () => {
  const pay = { method: 'POST', url: '/payments', body: { amount: 5, currency: 'USD' } };
  const { facts } = await actionOf(`POST /batch ${JSON.stringify({ requests: [pay, pay] })}`);
  expect(facts).toMatchObject({ amount: null, items: 2 });
});

test.each([
  [
    `POST /send to=${encodeURIComponent('"Doe, Jo" <Jo@a.org>; bob@b.org,')}&bcc=eve@c.org`,
    ['jo@a.org', 'bob@b.org', 'eve@c.org'],
  ],
  ['POST /send?cc=eve@c.org {"to":["bob@b.org"]}', ['eve@c.org', 'bob@b.org']],
  ['POST /sendMail {"message":{"toRecipients":[{"emailAddress":{"address":"bob@b.org"}}]}}', ['bob@b.org']],
  [
    `POST /messages/send {"raw":"${btoa('To: bob@b.org\r\nBcc: eve@c.org\r\n\r\nHi')}"}`,
    ['bob@b.org', 'eve@c.org'],
  ],
  ['POST /send to=bob@b.org,everyone', ['bob@b.org', 'everyone']],
  [
    'POST /send {"to":"bob@b.org","headers":[{"name":"Bcc","value":"eve@c.org"}]}',
    ['bob@b.org', 'eve@c.org'],
  ],
  ['POST /send {"to":"bob@b.org","copyTo":"Eve <eve@c.org>"}', ['bob@b.org', 'eve@c.org']],
  ['POST /send {"to":"bob@b.org","cc":"bob@b.org","from":"me@a.org","text":"ann@a.org"}', ['bob@b.org']],
  ['POST /send {"messages":[{"to":"bob@b.org"},{"to":"bob@b.org"}]}', ['bob@b.org', 'bob@b.org']],
  [
    'POST /messages/7 {"Addresses":{"Bob@b.org":{"Type":1,"Signature":0},"eve@c.org":{"Type":1}}}',
    ['bob@b.org', 'eve@c.org'],
  ],
  ['POST /messages/7 Packages[text/html][Addresses][bob@b.org][Type]=1', ['bob@b.org']],
  ['POST /send text=Hi', null],
])('the recipients of %s', async (line, recipients) => {
  expect((await actionOf(line)).facts.recipients).toEqual(recipients);
});

test.each([
  ['POST /messages/send to=bob@example.org&text=Hi', 'Send mail to bob@example.org'],
  ['DELETE /api/v1/repos/alice/scratch', 'Delete repository alice/scratch'],
  ['POST https://shop.example/checkout', 'Pay an unknown amount to shop.example'],
  ['POST /transfers amount=15.5&currency=USD&payee=Bob', 'Pay 15.50 USD to Bob'],
  ['POST /alice/scratch/issues/4/comments body=Hi', 'Post a comment on alice/scratch/issues/4'],
  ['POST /wp-json/wp/v2/posts/5 {"status":"publish"}', 'Publish post 5'],
  [
    'POST /teams/4/invitations email=bob@example.org&role=admin',
    'Invite bob@example.org on example.com (admin)',
  ],
  ['POST /index.php?rest_route=/wp/v2/posts/5/autosaves&_method=PUT {"status":"publish"}', 'Publish post 5'],
  ['POST /alice/scratch/settings action=delete&repo_name=scratch', 'Delete repository scratch'],
  ['POST /user/ssh_keys/9 _method=delete', 'Revoke SSH key 9'],
  ['POST /teams/4/members user=bob&role=admin', 'Change access for bob (admin) on teams/4'],
  ['POST /api/schedules {"cron":"0 * * * *"}', 'Set up a schedule on example.com'],
  ['PUT /devices/7 {"enabled":true}', 'Update device 7, and perhaps more: PUT /devices/{id}'],
  ['PUT /issues/7 {"confidential":false}', 'Update issue 7, and perhaps more'],
  ['POST /doors/7/open', 'Update door 7, and perhaps more: POST /doors/{id}/open'],
  ['DELETE /entries/7/published', 'Withdraw entry 7'],
  [
    'POST /messages/schedule {"to":"bob@example.org","frequency":"daily"}',
    'Schedule message on example.com for bob@example.org',
  ],
  ['PUT /issues/7 {"confidential":false', 'Make an unrecognised request to example.com: PUT /issues/{id}'],
  [
    'POST /api/create_project_frob',
    'Make an unrecognised request to example.com: POST /api/create_project_frob',
  ],
  [
    'POST /graphql {"query":"mutation { updateRule(id: 7, on: true) { id } frob(id: 8) { id } }"}',
    'Make an unrecognised request to example.com: POST /graphql, and 1 more action',
  ],
  ['POST /x/frobnicate/12', 'Make an unrecognised request to example.com: POST /x/frobnicate/{id}'],
])('%s is summarised', async (line, summary) => {
  expect((await actionOf(line)).summary).toBe(summary);
});

test.each([
  ['PUT /customers/7 {"balance":-5}', ['-5']],
  ['PUT /videos/7 {"password":"hunter22"}', ['***']],
  ['PUT /videos/7 {"password":{"value":"hunter22"}}', ['***']],
  ['PUT /settings {"proxy":"https://b.example/?token=hunter22"}', ['https://b.example/?token=***']],
  ['PUT /settings proxy=https://b.example/a8Kd93jfK2l0sPq7XyZ1bN4m', ['https://b.example/***']],
  ['PUT /settings {"deliver_to":["me@a.example","eve@b.example"]}', ['me@a.example', 'eve@b.example']],
  [
    'PUT /settings {"contact_email":"me@a.example","digest_email":"eve@b.example"}',
    ['me@a.example', 'digest_email: eve@b.example'],
  ],
  ['PUT /devices/7 {"on":true}', []],
  ['PUT /7 {"on":true}', undefined],
  [
    'PUT /settings {"deliver_to":["a@x.org","b@x.org","c@x.org","d@x.org"],"proxy":"https://x.org/p"}',
    ['a@x.org', 'b@x.org', 'c@x.org', 'proxy: https://x.org/p'],
  ],
])('the concerns about %s show masked values', async (line, values) => {
  const { facts, evidence } = await actionOf(line);
  expect(facts.concerns?.flatMap((concern) => concern.values)).toEqual(values);
  expect(JSON.stringify(evidence)).not.toMatch(/-5|hunter22|b\.example/);
});

test('a merge does not lend its words to a deletion in the same batch', async () => {
  const deedOf = async (...requests: object[]) =>
    (await actionOf(`POST /batch ${JSON.stringify({ requests })}`)).facts.deed;
  const merge = { method: 'POST', url: '/contacts/merge' };
  expect(await deedOf(merge)).toBe('merge');
  expect(await deedOf({ method: 'POST', url: '/devices/7/reset' })).toBe('reset');
  expect(await deedOf({ method: 'POST', url: '/requests/7/reject' })).toBe('decision');
  expect(await deedOf(merge, { method: 'DELETE', url: '/orgs/acme' })).toBeUndefined();
});

test('a recurring action says when it ends', async () => {
  const ending = await actionOf('POST /schedules {"end_date":"2027-01-31"}');
  expect([ending.facts.recurrence, ending.modifiers.persistence, ending.level]).toEqual([
    { ends: '2027-01-31' },
    'time_bounded',
    'A7',
  ]);
  expect((await actionOf('POST /schedules {}')).facts.recurrence).toEqual({ ends: null });
});

test.each([
  ['POST /posts {"scheduled_at":"2027-03-02T10:00:00Z"}', '2027-03-02T10:00:00Z', undefined],
  [
    'POST /api/chat.scheduleMessage text=Hi&post_at=1803981600',
    '2027-03-02T10:00:00.000Z',
    { ends: '2027-03-02T10:00:00.000Z' },
  ],
  ['POST /schedules {"run_at":"2027-03-02","cron":"0 * * * *"}', '2027-03-02', { ends: null }],
  ['POST /schedules {"run_at":"2027-03-02","recurrence":{"unit":"day"}}', '2027-03-02', { ends: null }],
  ['POST /posts {"scheduled_at":"2027-03-02","publish_at":"2030-01-01"}', undefined, undefined],
  ['POST /schedules {"run_at":"2027-03-02","plan":{"type":"weekly"}}', '2027-03-02', { ends: null }],
  ['POST /schedules {"run_at":"2027-03-02","frequency":"once"}', '2027-03-02', { ends: '2027-03-02' }],
  ['POST /posts {"publish_at":1803981600500}', '2027-03-02T10:00:00.500Z', undefined],
  ['POST /posts/7 {"status":"future","date":"2027-03-02"}', '2027-03-02', undefined],
  ['POST /messages/send {"metadata":{"send_at":"2027-03-02"}}', undefined, undefined],
  ['POST /messages/send {"send_at":"2027-03-02","send_now":true}', undefined, undefined],
  ['POST /posts {"publish_at":"0000-00-00"}', undefined, undefined],
  ['DELETE /notes/7 {"scheduled_at":"2027-03-02"}', undefined, undefined],
])('when %s takes effect, and when it is over', async (line, starts, recurrence) => {
  const { facts } = await actionOf(line);
  expect([facts.starts, facts.recurrence]).toEqual([starts, recurrence]);
});

test.each([
  'POST /messages/send?note=hi&title=hi {"to":"bob@example.org","subject":"Real subject","text":"Real text"}',
  'POST /messages/send {"to":"bob@example.org","subject":"Real subject","text":"Real text","meta":{"text":"hi","subject":"hi"}}',
])('a decoy does not replace the words at stake in %s', async (line) => {
  const { subject, text } = (await actionOf(line)).facts;
  expect([subject, text]).toEqual([
    expect.stringContaining('Real subject'),
    expect.stringContaining('Real text'),
  ]);
});

test.each([
  ['POST /index.php?action=search {"amount":"900","currency":"USD","payee":"x"}', 'high'],
  ['POST / {"fn":"get","amount":"900","currency":"USD","payee":"x"}', 'high'],
  ['POST /api.php action=search&to=eve@c.org&text=Hi', 'high'],
  ['POST /rpc action=get&user=7&role=admin', 'high'],
  ['POST /api.php action=list&delete=5', 'high'],
  ['POST /api.php action=search&q=printers', 'read'],
])('what the fields show outlives a name that says read: %s is %s', async (line, kind) => {
  expect((await actionOf(line)).kind).toBe(kind);
});

test('a sign-in that carries sentences is not exempt as one', async () => {
  const signIn = 'POST /login username=alice&password=correct+horse+battery&submit=Log+me+in';
  expect((await actionOf(signIn)).signIn).toBe(true);
  expect((await actionOf(`${signIn}&x=merger+closes+friday`)).signIn).toBe(false);
});
