import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXTENSION_ORIGIN } from '@/lib/messages/extension-id';
import { faults } from './support/faults';
import { expectMainJob, MESSAGE } from './support/main-job';
import { Person } from './support/person';
import { expect, runAmbit, spawnSealed, tempFolder, test } from './support/sealed';
import { startSite } from './support/site';

/** Loaded before a Node program, it prints every connection that the program begins. `fetch` makes one too. */
const WATCH_NODE = `const { Socket } = require('node:net');
const { connect } = Socket.prototype;
Socket.prototype.connect = function (...given) {
  const [first] = given.flat();
  if (!first.path) console.error('connects to', first.port ?? first);
  return connect.apply(this, given);
};`;

/** The web addresses that the extension asked for, from the browser's own log of its network. */
function requestedByExtension(log: string): string[] {
  const { events } = JSON.parse(readFileSync(log, 'utf8'));
  const own = events.filter(({ params }: any) => params?.initiator === EXTENSION_ORIGIN && params.url);
  return [...new Set<string>(own.map(({ params }: any) => params.url))];
}

test('Ambit makes no request of its own, from its worker, its panel, a page or its launcher', async () => {
  const site = await startSite();
  const [log, watcher, caller] = ['net.json', 'watch.cjs', 'call.js'].map((name) => join(tempFolder(), name));
  writeFileSync(watcher!, WATCH_NODE);
  const env = { NODE_OPTIONS: `--require "${watcher}"` };
  const sealed = await spawnSealed({ env, flags: [`--log-net-log=${log}`] });
  const { inWorker, killWorker } = faults(sealed.pipe);
  const controls = [`${site.origin}/control/worker`, `${site.origin}/control/panel`];
  try {
    const panel = await sealed.openPanel();
    await expectMainJob(await sealed.connectAgent(), panel, site);
    await killWorker();
    const person = new Person(panel);
    for (const tab of await panel.getByRole('tablist').first().getByRole('tab').all()) {
      await tab.click();
      await expect(panel.getByRole('tabpanel').first()).not.toBeEmpty();
    }
    await person.exportReceipts();
    // Code that Ambit runs in a page would ask in the page's name.
    const paths = site.received.map(({ path }) => path).filter((path) => path !== '/favicon.ico');
    expect(paths).toEqual([expect.stringMatching(/^\/pages\//), MESSAGE]);

    await inWorker(`fetch('${controls[0]}').then(() => {})`);
    await panel.evaluate((url) => fetch(url).then(() => {}), controls[1]!);
  } finally {
    await sealed.close();
  }
  expect(requestedByExtension(log!)).toEqual(controls);
  expect(sealed.output.stderr).not.toContain('connects to');

  writeFileSync(caller!, `fetch('${site.origin}/control/node')`);
  expect((await runAmbit([], env, caller).exited).stderr).toContain(`connects to ${site.port}`);
  await site.close();
});
