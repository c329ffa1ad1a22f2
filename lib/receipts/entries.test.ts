import { expect, it } from 'vitest';
import { classify } from '@/lib/action/classify';
import { NO_AUTHORITY } from '@/lib/policy/authority';
import { decide } from '@/lib/policy/decide';
import { indexEnvelopes } from '@/lib/policy/envelope-set';
import { answerEvent, History, sentEvent } from '@/lib/policy/history';
import { decisionEntry } from './entries';
import { PLANTED, plantedIn, plantedRequests } from './testing/planted';

const PATHS = [
  'drafts/1',
  'messages/send',
  'zorp',
  'payments',
  'comments',
  'notes/delete',
  'schedules',
  'tokens',
  'login',
];

it.each(PATHS)('keeps nothing that was planted in a request to /api/%s', async (path) => {
  const leaks = [];
  const requests = plantedRequests(`https://mail.example.com/api/${path}`);
  // A secret can also stand where a name is expected.
  for (const secret of [PLANTED.card, PLANTED.token])
    for (const key of ['to', 'payee', 'id', 'name', 'role', 'currency', 'until', 'action', secret])
      requests.push({ ...requests[3], body: JSON.stringify({ amount: '5', [key]: secret }) });
  for (const { url, method, headers, body } of requests) {
    const action = await classify(
      {
        type: 'request',
        method,
        url,
        headers,
        body: { bytes: new TextEncoder().encode(body), missing: 'none' },
        pageUrl: `https://app.example.net/reset/${PLANTED.token}?q=${PLANTED.text}`,
        channel: 'fetch',
        agentActed: true,
      },
      {},
    );
    const history = new History();
    const verdict = decide(action, indexEnvelopes([]), NO_AUTHORITY, history, 0);
    const kept = [
      decisionEntry({ actionId: 'a', action, verdict, digest: '', agent: null }),
      sentEvent('a', action, verdict, history, 0),
      answerEvent('a', action, true, 0),
      action.shape,
    ];
    leaks.push(...kept.flatMap((each) => plantedIn(JSON.stringify(each))));
  }
  expect(leaks).toEqual([]);
});
