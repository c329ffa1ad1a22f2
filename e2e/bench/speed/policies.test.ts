import { expect, test } from 'vitest';
import { Bench } from '@/lib/policy/testing/bench';
import { cedarFor, cedarRequest, envelopeOf, requests } from './policies';

const HOST = 'app.example.com';
const REQUESTS = requests(1500, [HOST], 10, 1);

test('Ambit and Cedar allow and deny the same requests, and every verb gets both answers', () => {
  const ambit = new Bench(envelopeOf(HOST, 10));
  const cedar = cedarFor(HOST, 10);
  const seen = new Set<string>();
  for (const request of REQUESTS) {
    const { decision } = ambit.judge(request);
    expect(decision, request.url).toBe(cedar(cedarRequest(request)) ? 'allow' : 'deny');
    seen.add(`${request.verbs[0]} ${decision}`);
  }
  expect(seen.size).toBe(10);
  expect(JSON.parse(envelopeOf(HOST, 10)).rules).toHaveLength(100);
});

test('no address repeats, so that no cache can help', () => {
  const urls = [...REQUESTS, ...requests(1500, [HOST], 10, 2)].flatMap(({ url, page }) => [url, page!.url]);
  expect(new Set(urls).size).toBe(urls.length);
});
