import { expect, Rig, test } from './gate/rig';

const SEND = '/api/messages/send';

test('a grant outlives the worker and the browser, and ends on time', async ({ tap, site }) => {
  let browser = await tap.start({});
  let rig = await Rig.on(browser);
  async function mail(name: string) {
    const init = { method: 'POST', body: `to=${name}@example.org&text=hello` };
    await (await rig.open(site, '')).evaluate(`void fetch('${SEND}', ${JSON.stringify(init)})`);
  }
  const expectSent = (count: number) => expect.poll(() => site.got(SEND).length).toBe(count);
  try {
    await mail('ann');
    const dialog = await rig.person.openDialog(rig.person.cards(), 'Stop asking…');
    await dialog.getByLabel('For', { exact: true }).selectOption('10 minutes');
    await expect(dialog).toContainText(/may run unasked .*for 10 minutes/);
    await rig.person.finishDialog('Save and approve');
    await expectSent(1);

    await browser.killWorker();
    await mail('ben');
    await expectSent(2);
    await browser.close();
    browser = await tap.start({ profile: browser.profile });
    rig = await Rig.on(browser);
    await mail('cat');
    await expectSent(3);

    await browser.inWorker('{ const now = Date.now; Date.now = () => now() + 600_000 }');
    await mail('dan');
    await expect(rig.person.cards()).toContainText('dan@example.org');
    expect(site.got(SEND)).toHaveLength(3);
    expect((await rig.receipts()).filter(({ summary }) => summary.startsWith('Granted'))).toHaveLength(1);
  } finally {
    await browser.close();
  }
});
