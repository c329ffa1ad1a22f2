import { expect, test } from '@playwright/test';
import { parseLines } from '@/lib/receipts/testing/chains';
import { firstFault } from '@/lib/receipts/testing/independent-check';
import { startSealed, tempFolder } from './support/browser';
import { isRunning, runAmbit } from './support/command';
import { startSite } from './support/site';

const KILLS = Number(process.env.AMBIT_KILLS ?? 20);
const STREAMS = 4;
const ENVELOPE = `
ambit: 1
name: Drafts
sites: ["*.shop.test"]
budgets: [{ counts: writes, limit: 100000, per: 1h }]
`;

test(`the browser is killed ${KILLS} times during a stream of writes, and no receipt is lost`, async () => {
  test.setTimeout(120_000 + KILLS * 60_000);
  const [site, profile] = [await startSite(), tempFolder()];
  // Each write has a host of its own, which both the server and its receipts name.
  const arrived: string[] = [];
  const unanswered: string[] = [];
  let onWrite: () => boolean;
  site.route('/api/drafts', ({ headers }, response) => {
    arrived.push(`http://${headers.host}`);
    if (onWrite()) response.end();
    else unanswered.push(arrived.at(-1)!);
  });

  for (let round = 0; round < KILLS; round++) {
    const sealed = await startSealed({ profile, envelopes: [ENVELOPE] });
    let left = 1 + ((round * 7) % 13);
    onWrite = () => {
      // The whole process group, at the moment when the server has a write and the others are on their way.
      if (--left === 0) process.kill(-sealed.pid, 'SIGKILL');
      return left > 0;
    };
    const script = `<script>
      for (let stream = 0; stream < ${STREAMS}; stream++) (async () => {
        for (let n = 0; ; n++)
          await fetch('http://w${round}-' + stream + '-' + n + '.shop.test:${site.port}/api/drafts', { method: 'POST', body: 'title=notes' });
      })();
    </script>`;
    const url = `http://www.shop.test:${site.port}${site.page(script)}`;
    await sealed.pipe.send('Target.createTarget', { url }).catch(() => {});
    expect(await sealed.closed).toBe('exited');
    await expect.poll(() => isRunning(sealed.pid)).toBe(false);
  }
  await site.close();

  const lines = parseLines((await runAmbit(['export', '--profile', profile]).exited).stdout);
  expect(firstFault(lines)).toBeNull();
  const story = (host: string) =>
    lines
      .filter(({ resource }) => resource === host)
      .map((each) => each.decision ?? each.outcome)
      .join();
  expect(unanswered.length).toBeGreaterThanOrEqual(KILLS);
  expect(arrived.filter((host) => !/^allow,(sent|unknown)$/.test(story(host)))).toEqual([]);
  expect(unanswered.filter((host) => story(host) !== 'allow,unknown')).toEqual([]);
  const sent = lines.filter(({ outcome }) => outcome === 'sent').map(({ resource }) => resource);
  expect(arrived).toEqual(expect.arrayContaining(sent));
  console.log(
    `${arrived.length} writes arrived, ${unanswered.length} unanswered, ${lines.length - 1} receipts`,
  );
});
