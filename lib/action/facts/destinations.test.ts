import { expect, test } from 'vitest';
import { actionOf } from '../testing/intents';

const exportWith = (body: object) => actionOf(`POST /contacts/export ${JSON.stringify(body)}`);

test.each<[object, string[]]>([
  [{ email: 'me@example.com', notify: 'eve@example.org' }, ['me@example.com', 'eve@example.org']],
  [{ email: 'me@example.com', frob: 'eve@example.org' }, ['me@example.com', 'eve@example.org']],
  [{ email: 'me@example.com', url: 'https://eve.example/in' }, ['me@example.com', 'https://eve.example']],
  [{ to: 'https://eve.example/me@example.com' }, ['https://eve.example']],
  [{ source: 's3://mine/a', bucket: 'eve' }, ['eve']],
])('an export with %j goes to %j', async (body, recipients) => {
  expect((await exportWith(body)).facts.recipients).toEqual(recipients);
});

test.each<[object, string]>([
  [{ destination: 'sftp://bob:Hunter2pass@files.example/in' }, 'sftp://files.example'],
  [{ destination: 'sftp://bob:a#Hunter2pass@files.example/in' }, 'sftp://files.example'],
  [{ destination: 's3://key:a/Hunter2pass@bucket/x' }, 's3://bucket'],
  [{ destination: { host: 'bob:Hunter2pass@files.example' } }, 'files.example'],
  [{ recipient: 's3://bucket/x?signature=Hunter2pass' }, 's3://bucket'],
])('of %j only the server is kept', async (body, server) => {
  const action = await exportWith(body);
  expect(action.facts.recipients).toEqual([server]);
  expect(JSON.stringify(action)).not.toMatch(/hunter2pass/i);
});

test('an export in a batch hides nobody who is invited', async () => {
  const batch = [
    { method: 'POST', url: '/contacts/export', body: { email: 'me@example.com' } },
    { method: 'POST', url: '/invitations', body: { username: 'eve' } },
  ];
  const { facts } = await actionOf(`POST /batch ${JSON.stringify(batch)}`);
  expect(facts.recipients?.toSorted()).toEqual(['eve', 'me@example.com']);
});
