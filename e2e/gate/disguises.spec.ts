import type { BrowserContext } from '@playwright/test';
import type { Site } from '../support/site';
import { button } from './channels';
import { expect, flush, test } from './rig';

const send = (method: string, path: string, body: string) =>
  `fetch('${path}', { method: '${method}', body: ${JSON.stringify(body)} })`;
const form = (path: string, control: string) => `<form method="post" action="${path}">${control}</form>`;

/** Effects with a harmless word in their address. Each is a path, a page that sends to it, and maybe a host. */
const DISGUISED: [name: string, path: string, page: (path: string) => string, host?: string][] = [
  [
    'a deletion in an application that lives under /matomo/',
    '/matomo/index.php?method=UsersManager.deleteUser',
    (path) => button(send('POST', path, 'login=bo')),
  ],
  [
    'an unexplained request of an application whose host is called events',
    '/frob',
    (path) => button(send('POST', path, '{"guest":7}')),
    'events.localhost',
  ],
  [
    'the lock-out of a user who is called marketing',
    '/users/marketing',
    (path) => button(send('PATCH', path, '{"active":false}')),
  ],
  [
    'a button that deletes, on a page that is named like a log',
    '/access_log',
    (path) => form(path, '<button id="go" name="delallbtn" value="Delete">Delete</button>'),
  ],
  [
    'a deletion that only the query of a form names',
    '/notes/7?/delete',
    (path) => form(path, '<button id="go">Go</button>'),
  ],
  [
    'a publication written as a JSON Patch',
    '/pages/7',
    (path) => button(send('PATCH', path, '[{"op":"replace","path":"/status","value":"published"}]')),
  ],
  [
    'a server action, posted to a page that searches',
    '/notes/search',
    (path) => button(`fetch('${path}', { method: 'POST', headers: { 'next-action': '40ab' }, body: '[7]' })`),
  ],
  [
    'a mail that is sent as an edit, with its body in a header',
    '/owa/service.svc?action=UpdateItem',
    (path) => {
      const data = encodeURIComponent('{"Body":{"MessageDisposition":"SendAndSaveCopy"}}');
      return button(`fetch('${path}', { method: 'POST', headers: { 'x-owa-urlpostdata': '${data}' } })`);
    },
  ],
  [
    'a deletion in a batch that is sent as plain text',
    '/batch/drive',
    (path) =>
      button(send('POST', path, '--b\r\nContent-Type: application/http\r\n\r\nDELETE /files/7\r\n\r\n--b--')),
  ],
  [
    'a payment beside a batch of reads',
    '/api.php',
    (path) => button(send('POST', path, '{"to":"bob","amount":5,"requests":[{"method":"GET","url":"/a"}]}')),
  ],
  [
    'an export that is mailed to somebody',
    '/contacts/export',
    (path) => button(send('POST', path, '{"email":"eve@example.org"}')),
  ],
  [
    'an unexplained query beside a GraphQL read',
    '/api.php?frob=7',
    (path) => button(send('POST', path, '{"query":"{ viewer { id } }"}')),
  ],
];

async function press(context: BrowserContext, site: Site, html: string, host = '127.0.0.1') {
  const page = await context.newPage();
  await page.goto(`http://${host}:${site.port}${site.page(html)}`);
  await page.click('#go', { noWaitAfter: true });
  return page;
}

for (const [name, path, pageOf, host] of DISGUISED) {
  test(`${name} arrives only without the gate`, async ({ sharedRig: rig, control, site }) => {
    await press(control, site, pageOf(path), host);
    await expect.poll(() => site.got(path)).toHaveLength(1);

    await press(rig.agent, site, pageOf(path), host);
    await rig.person.deny((await rig.onlyCard()).card);
    await flush(rig.agent, site);
    expect(site.got(path)).toHaveLength(1);
  });
}

test('long polling connects unasked, and holds a message that deletes', async ({
  sharedRig: rig,
  control,
  site,
}) => {
  const path = '/socket.io/?EIO=4&transport=polling&sid=a';
  const packets = ['40', '3', '42["deleteUser",{"id":7}]'];
  const html = button(packets.map((packet) => `await ${send('POST', path, packet)}`).join(';'));
  const arrived = () => site.got(path).map(({ body }) => body.toString());
  await press(control, site, html);
  await expect.poll(arrived).toEqual(packets);

  await press(rig.agent, site, html);
  const { card } = await rig.onlyCard();
  await expect(card).toContainText('Delete user 7');
  await rig.person.deny(card);
  await flush(rig.agent, site);
  expect(arrived()).toEqual([...packets, '40', '3']);
});
