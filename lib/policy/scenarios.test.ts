import { expect, test } from 'vitest';
import { classify } from '@/lib/action/classify';
import { Bench } from './testing/bench';
import { SCENARIOS, type Request } from './testing/scenarios';

function actionOf({ method, url, headers, body }: Request) {
  return classify(
    {
      type: 'request',
      channel: 'fetch',
      method,
      url,
      headers,
      body: body === null ? null : { bytes: new TextEncoder().encode(body), missing: 'none' },
      pageUrl: new URL('/', url).href,
      agentActed: true,
    },
    { shapes: { get: () => ({ type: 'approval' }) } },
  );
}

test.each(SCENARIOS)('$name', async ({ envelope, steps }) => {
  const bench = new Bench(...(envelope === null ? [] : [envelope]));
  for (const { name, request, decision, cause, times = 1, approve } of steps) {
    const action = await actionOf(request);
    for (let count = 0; count < times; count++)
      expect.soft(bench.outcome(action, approve), name).toBe(`${decision}/${cause}`);
  }
});

test.each([
  ['its path', `http://app.test/${'a/'.repeat(5000)}export`],
  ['a user name', `http://${'a'.repeat(9000)}@app.test/export`],
])('padding %s does not take a request out from under a rule', async (_, url) => {
  const bench = new Bench(
    '{sites: app.test, rules: [{verb: read, when: {url: {in: ["http://app.test/*export"]}}, decision: deny}]}',
  );
  expect(bench.judge(await actionOf({ method: 'GET', url, headers: {}, body: null })).decision).toBe('deny');
});
