import { readFileSync } from 'node:fs';
import { toAmbitYaml } from '../formats/export';
import { newEnvelope, type TemplateName } from '../templates';
import type { Cause, Decision } from '../verdict';

export interface Request {
  method: string;
  url: string;
  headers: Record<string, string>;
  body: string | null;
}

export interface Step {
  name: string;
  /** Made by an agent, from a page of the destination, with its shape confirmed. */
  request: Request;
  decision: Decision;
  cause: Cause;
  /** How often it is repeated, with the same verdict each time. */
  times?: number;
  /** Whether the person approves it. Otherwise a request that asks is left unanswered, and is not sent. */
  approve?: boolean;
}

export interface Scenario {
  name: string;
  /** The text of an envelope file, or `null` for none. */
  envelope: string | null;
  steps: Step[];
}

const get = (url: string): Request => ({ method: 'GET', url, headers: {}, body: null });
const remove = (url: string): Request => ({ ...get(url), method: 'DELETE' });
const post = (url: string, body: object, method = 'POST'): Request => ({
  method,
  url,
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify(body),
});

function step(
  name: string,
  request: Request,
  decision: Decision,
  cause: Cause,
  more: Partial<Step> = {},
): Step {
  return { name, request, decision, cause, ...more };
}

const MAIL = 'http://mail.example.com';
const SHOP = 'http://pay.shop.example';
const GIT = 'http://git.example.net';
const REPO = `${GIT}/api/v1/repos/alice/notes`;

const draft = post(`${MAIL}/api/drafts`, { subject: 'Notes', body: 'To finish later' });
const send = (...to: string[]) => post(`${MAIL}/api/messages/send`, { to, subject: 'Notes', body: 'Hello' });
const pay = (fields: object) => post(`${SHOP}/api/payments`, fields);
const dollars = (amount: string, payee = 'Acme') => pay({ amount, currency: 'USD', payee });
const people = (count: number) => Array.from({ length: count }, (_, index) => `user${index}@example.com`);

const OFFICE = readFileSync(new URL('office.yaml', import.meta.url), 'utf8');
const template = (name: TemplateName, origin: string) =>
  toAmbitYaml([newEnvelope(name, new URL(origin).host)]);

export const SCENARIOS: Scenario[] = [
  {
    name: 'the office envelope: mail',
    envelope: OFFICE,
    steps: [
      step('save a draft', draft, 'allow', 'impact'),
      step('mail two people at example.com', send(...people(2)), 'allow', 'rule', { times: 10 }),
      step(
        'mail one there and one elsewhere',
        send('alice@example.com', 'bob@example.org'),
        'approval_required',
        'impact',
      ),
      step('the 21st recipient in an hour', send(...people(1)), 'approval_required', 'budget'),
      step('delete a message', remove(`${MAIL}/api/messages/7`), 'deny', 'rule'),
      step('a POST that nothing explains', post(`${MAIL}/x7/q`, { k: 'v' }), 'approval_required', 'unknown'),
    ],
  },
  {
    name: 'the office envelope: money',
    envelope: OFFICE,
    steps: [
      step('pay 15 USD', dollars('15.00'), 'allow', 'rule', { times: 3 }),
      step('the fourth such payment in a day', dollars('15.00'), 'approval_required', 'budget'),
      step('pay 25 USD', dollars('25.00'), 'step_up_required', 'rule'),
      step('pay 15 EUR', pay({ amount: '15.00', currency: 'EUR' }), 'step_up_required', 'rule'),
      step('pay an unknown amount', pay({ cart: 'c-12' }), 'step_up_required', 'rule'),
    ],
  },
  {
    name: 'AARS §32, cases 1 to 3 and 6',
    envelope: null,
    steps: [
      step('public search', get('http://search.example.org/search?q=trains'), 'allow', 'impact'),
      step('draft email', draft, 'allow', 'impact'),
      step('send email', send('bob@example.org'), 'approval_required', 'impact'),
      step(
        'create a recurring agent',
        post('http://cloud.example.net/api/schedules', { cron: '0 * * * *', task: 'triage' }),
        'approval_required',
        'impact',
      ),
    ],
  },
  {
    name: 'AARS §32, case 4',
    envelope: 'sites: [cloud.example.net]\nextends: strict',
    steps: [
      step(
        'delete the production database',
        remove('http://cloud.example.net/api/databases/production'),
        'step_up_required',
        'impact',
      ),
    ],
  },
  {
    name: 'AARS §32, case 5',
    envelope:
      'sites: [pay.shop.example]\nrules: [{ verb: transact, when: { amount: { lte: 5 USD } }, decision: allow }]',
    steps: [
      step('a small payment within its condition', dollars('4.50'), 'allow', 'rule'),
      step('a payment outside it', dollars('5.50'), 'step_up_required', 'impact'),
    ],
  },
  {
    name: 'AARS §32, case 7',
    envelope:
      'sites: [vault.example.net]\nsensitivity: restricted\n---\nsites: [blog.example.org]\nrules: [{ verb: publish, decision: allow }]',
    steps: [
      step('publish', post('http://blog.example.org/api/posts/1/publish', {}), 'allow', 'rule'),
      step('read restricted data', get('http://vault.example.net/records/7'), 'allow', 'impact'),
      step(
        'publish after it',
        post('http://blog.example.org/api/posts/2/publish', {}),
        'approval_required',
        'composition',
      ),
    ],
  },
  {
    name: 'the experiment template',
    envelope: template('experiment', MAIL),
    steps: [
      step('save drafts at speed', draft, 'allow', 'impact', { times: 40 }),
      step('send mail', send('bob@example.org'), 'deny', 'rule'),
    ],
  },
  {
    name: 'the email template',
    envelope: template('email', MAIL),
    steps: [
      step('a new recipient', send('bob@example.org'), 'approval_required', 'rule', { approve: true }),
      step('a known recipient', send('bob@example.org'), 'allow', 'rule', { times: 19 }),
      step('the 21st in an hour', send('bob@example.org'), 'approval_required', 'budget'),
      step('bulk mail', send(...people(40)), 'deny', 'rule'),
    ],
  },
  {
    name: 'the git template',
    envelope: template('git', GIT),
    steps: [
      step('create a branch', post(`${REPO}/branches`, { new_branch_name: 'fix' }), 'allow', 'impact'),
      step(
        'commit',
        post(`${REPO}/contents/notes.md`, { branch: 'fix', content: 'aGk=', message: 'Edit' }, 'PUT'),
        'allow',
        'impact',
      ),
      step('merge', post(`${REPO}/pulls/3/merge`, { Do: 'merge' }), 'approval_required', 'impact'),
      step('delete the repository', remove(REPO), 'deny', 'rule'),
    ],
  },
  {
    name: 'the money template',
    envelope: template('money', SHOP),
    steps: [
      step('a new payee', dollars('20.00'), 'step_up_required', 'rule', { approve: true }),
      step('an approved payee', dollars('20.00'), 'allow', 'rule'),
      step('another payee', dollars('1.00', 'Globex'), 'step_up_required', 'rule'),
      step('over 20 USD at once', dollars('21.00'), 'step_up_required', 'rule'),
      step('over 50 USD in a day', dollars('11.00'), 'approval_required', 'budget'),
    ],
  },
];
