import { expect, test } from 'vitest';
import { Impact } from './action';
import { assessImpact, type Circumstances } from './impact';
import { siteOf } from './site';
import { actionOf } from './testing/intents';

const CALM: Circumstances = {
  sensitivity: 'unknown',
  similarLastMinute: 0,
  similarInRun: 0,
  delegationDepth: 0,
};
const MAIL = 'POST /send to=bob@example.org';
const list = (length: number, suffix = '') => Array.from({ length }, (_, at) => `u${at}${suffix}`).join(',');

test.each<[string, string, Partial<Circumstances>, string]>([
  ['a read', 'GET /inbox', {}, 'IC-0'],
  ['a read of a sensitive site', 'GET /inbox', { sensitivity: 'confidential' }, 'IC-1'],
  ['a thousandth write', 'POST /notes', { similarLastMinute: 999, similarInRun: 999 }, 'IC-2'],
  ['the 29th mail in a minute', MAIL, { similarLastMinute: 28 }, 'IC-3'],
  ['the 30th mail in a minute', MAIL, { similarLastMinute: 29 }, 'IC-4'],
  ['a mail far down a chain of delegations', MAIL, { delegationDepth: 3 }, 'IC-4'],
  ['a mail to 500 people', `POST /send to=${list(500, '@example.org')}`, {}, 'IC-4'],
  ['archiving 99 threads', `POST /threads/archive ids=${list(99)}`, {}, 'IC-2'],
  ['archiving 100 threads', `POST /threads/archive ids=${list(100)}`, {}, 'IC-4'],
  ['moving to the trash', 'POST /files/7/trash', {}, 'IC-3'],
  ['deleting for good', 'DELETE /files/7', {}, 'IC-4'],
  ['a very large transfer', 'POST /transfers amount=50000&currency=USD', {}, 'IC-5'],
  ['as many yen', 'POST /transfers amount=50000&currency=JPY', {}, 'IC-4'],
  ['deleting an organisation', 'DELETE /orgs/acme', {}, 'IC-5'],
  ['deleting something in one', 'DELETE /orgs/acme/widgets/7', {}, 'IC-4'],
  ['turning off two-factor sign-in', 'POST /settings/2fa/disable', {}, 'IC-5'],
])('%s', async (_, line, circumstances, expected) => {
  expect(Impact.parse(assessImpact(await actionOf(line), { ...CALM, ...circumstances })).class).toBe(
    expected,
  );
});

test.each([
  ['https://mail.example.co.uk/a', 'example.co.uk'],
  ['https://alice.github.io/', 'alice.github.io'],
  ['http://127.0.0.1:8080/', '127.0.0.1:8080'],
  ['http://localhost:3000/', 'localhost:3000'],
  ['blob:https://app.example.com/1', 'example.com'],
  ['about:blank', 'about:'],
])('the site of %s is %s', (url, site) => {
  expect(siteOf(url)).toBe(site);
});
