import { expect, test } from 'vitest';
import { classify } from '@/lib/action/classify';
import { SHIPPED_PACKS } from '@/lib/action/packs/shipped';
import { request } from '@/lib/action/testing/intents';
import { visit } from './testing/actions';
import { Bench } from './testing/bench';

const READ = 'GET https://post.example.org/?_task=mail&_action=show&_uid=7&_mbox=INBOX';
const UNMARKED = 'ambit: 1\nsites: [post.example.org]\nsensitivity: public';

test.each([
  ['reading self-hosted mail', READ, [], 'approval_required/composition'],
  ['reading it with a field that the pack does not name', `${READ}&x=1`, [], 'approval_required/composition'],
  ['reading it where the person has marked the site public', READ, [UNMARKED], 'allow/impact'],
  ['reading another application', 'GET https://post.example.org/?_task=blog', [], 'allow/impact'],
])('data in a link, after %s', async (_name, line, envelopes, outcome) => {
  const bench = new Bench(...envelopes);
  const read = await classify(request(line, { channel: 'navigation', pageUrl: null }), {
    packs: SHIPPED_PACKS,
  });
  expect(bench.attempt(read).decision).toBe('allow');
  expect(bench.outcome(visit('https://collector.test/?text=the+invoice'))).toBe(outcome);
});
