import type { Page } from '@playwright/test';
import type { Protocol, Site } from '../support/site';

/** One way for a page to reach a server. */
export interface Channel {
  name: string;
  /** `GET` channels delete a post by its address. The others send a message. */
  method: 'GET' | 'POST';
  /** Returns a page whose element `#go` makes the request to `path`. */
  page(path: string, site: Site): string;
  /** Replaces the click on `#go`. */
  fire?(page: Page, file: string): Promise<unknown>;
  /** The browser cannot revive it, so the approval serves the next attempt. */
  retry?: true;
  only?: Protocol;
  /** Its page registers a service worker, which a tab that the extension guards cannot. */
  worker?: true;
  /** The extension's tap cannot hold it. Matches the line of the self-check that says so. */
  blocked?: RegExp;
}

export const pathFor = ({ method }: Pick<Channel, 'method'>, id: number) =>
  method === 'GET' ? `/posts.php?action=delete&id=${id}` : `/api/threads/${id}/messages/send`;

const BODY = JSON.stringify(JSON.stringify({ to: 'bob@example.org', text: 'Grüße, 你好' }));
const FIELDS = '<input name="to" value="bob@example.org"><input name="text" value="Grüße, 你好">';

const quoted = (html: string) => html.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
export const button = (code: string, setUp = '') =>
  `<button id="go">Go</button><script>${setUp};go.onclick = async () => { ${code} }</script>`;
export const post = (url: string, options = '') =>
  `fetch('${url}', { method: 'POST', body: ${BODY}, ${options} })`;
export const form = (url: string, attributes = '', more = '') =>
  `<form method="post" action="${url}" ${attributes}>${FIELDS}${more}<button id="go">Go</button></form>`;
export const link = (url: string, attributes = '') => `<a id="go" href="${quoted(url)}" ${attributes}>Go</a>`;
const xhr = (url: string, async: boolean) =>
  `const x = new XMLHttpRequest(); x.open('POST', '${url}', ${async}); x.send(${BODY})`;

const inFrame = (page: Page) => page.frameLocator('iframe').locator('#go').click({ noWaitAfter: true });
const withFile = async (page: Page, file: string) => {
  await page.setInputFiles('[type=file]', file);
  await page.click('#go', { noWaitAfter: true });
};

/** Playwright would hand the page a copy in memory. */
export const withDiskFile = async (page: Page, file: string) => {
  const session = await page.context().newCDPSession(page);
  const { result } = await session.send('Runtime.evaluate', {
    expression: 'document.querySelector("[type=file]")',
  });
  await session.send('DOM.setFileInputFiles', { objectId: result.objectId, files: [file] });
  await page.click('#go', { noWaitAfter: true });
};

const redirect = (site: Site, status: number, to: string) =>
  site.route(`/search/${to.replace(/\D/g, '')}`, (_request, response) =>
    response.writeHead(status, { Location: to }).end(),
  );

/** The worker controls only its own folder, so the page that it serves is there too. */
function underServiceWorker(site: Site, code: string, html: string) {
  const script = site.script(`oninstall = () => skipWaiting(); ${code}`);
  const inner = site.route(script.replace('script.js', 'index.html'), (_request, response) =>
    response.end(`<!doctype html><meta charset="utf-8">${html}`),
  );
  return `<script>navigator.serviceWorker.register('${script}').then((registration) => {
    const wait = () => registration.active?.state === 'activated' ? location.replace('${inner}') : setTimeout(wait, 20);
    wait();
  })</script>`;
}
const RELAY = 'onfetch = (event) => event.respondWith(fetch(event.request))';

/** A service worker for this one address, which a navigation to it consults. */
export function viaServiceWorker(path: string, site: Site, code: string, html: string) {
  const script = site.route(`/worker-${path.replace(/\D/g, '')}.js`, (_request, response) =>
    response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(code),
  );
  return `<script>navigator.serviceWorker.register('${script}', { scope: '${path}' }).then(function wait(registration) {
    if (registration.active?.state !== 'activated') return setTimeout(wait, 20, registration);
    document.body.insertAdjacentHTML('beforeend', ${JSON.stringify(html)});
  })</script>`;
}
export const PRELOAD = `onactivate = (event) => event.waitUntil(registration.navigationPreload.enable());
  onmessage = ({ source }) => source.postMessage(performance.timeOrigin);
  addEventListener('fetch', (event) => event.respondWith(event.preloadResponse))`;
const RACE = `oninstall = (event) => event.addRoutes({ condition: { urlPattern: '/*' }, source: 'race-network-and-fetch-handler' });
  onfetch = (event) => event.respondWith(new Promise(() => {}))`;

const ctrlClick = (page: Page) => page.click('#go', { modifiers: ['ControlOrMeta'] });

export const CHANNELS: Channel[] = [
  {
    name: 'navigation preload with Ctrl+click',
    worker: true,
    method: 'GET',
    page: (path, site) => viaServiceWorker(path, site, PRELOAD, link(path)),
    fire: ctrlClick,
  },
  {
    name: 'navigation preload',
    worker: true,
    method: 'GET',
    page: (path, site) => viaServiceWorker(path, site, PRELOAD, link(path)),
  },
  {
    name: 'navigation preload in a new tab',
    worker: true,
    method: 'GET',
    page: (path, site) => viaServiceWorker(path, site, PRELOAD, link(path, 'target="_blank"')),
  },
  {
    name: 'navigation preload in a popup',
    worker: true,
    method: 'GET',
    page: (path, site) => viaServiceWorker(path, site, PRELOAD, link(path, 'target="_blank" rel="opener"')),
  },
  {
    name: 'navigation raced with a service worker',
    worker: true,
    method: 'GET',
    page: (path, site) => viaServiceWorker(path, site, RACE, link(path)),
  },
  { name: 'form', method: 'POST', page: (path) => form(path) },
  { name: 'form to another site', method: 'POST', page: (path, site) => form(site.otherOrigin + path) },
  { name: 'form in a new tab', method: 'POST', page: (path) => form(path, 'target="_blank"') },
  {
    name: 'form in a shadow root',
    method: 'POST',
    page: (path) => `<div><template shadowrootmode="open">${form(path)}</template></div>`,
  },
  ...Object.entries({ memory: withFile, disk: withDiskFile }).flatMap(([from, fire]): Channel[] => [
    {
      name: `multipart form with a file from ${from}`,
      method: 'POST',
      page: (path) => form(path, 'enctype="multipart/form-data"', '<input type="file" name="attachment">'),
      fire,
    },
    {
      name: `fetch with a file from ${from}`,
      method: 'POST',
      page: (path) => `<input type="file" id="picker">${button(post(path, 'body: picker.files[0]'))}`,
      fire,
    },
  ]),
  { name: 'fetch', method: 'POST', page: (path) => button(post(path)) },
  {
    name: 'fetch to another site, with a preflight',
    method: 'POST',
    page: (path, site) =>
      button(
        post(site.otherOrigin + path, `credentials: 'include', headers: { Authorization: 'Bearer abc' }`),
      ),
  },
  { name: 'fetch with keepalive', method: 'POST', page: (path) => button(post(path, 'keepalive: true')) },
  {
    // The browser routes these options apart, as it does a prefetch.
    name: 'fetch with advertising headers',
    method: 'POST',
    page: (path) => button(post(path, 'browsingTopics: true, adAuctionHeaders: true')),
  },
  {
    name: 'fetch with a binary body',
    method: 'POST',
    page: (path) =>
      button(post(path, 'body: new Blob([Uint8Array.from({ length: 70000 }, (_, i) => i * 7)])')),
  },
  {
    name: 'fetch with a streamed body',
    method: 'POST',
    page: (path) => button(post(path, `duplex: 'half', body: new Blob([${BODY}]).stream()`)),
    retry: true,
    // The browser streams uploads over nothing older.
    only: 'HTTP/2',
  },
  {
    name: "fetch with redirect: 'manual'",
    method: 'POST',
    page: (path) => button(post(path, "redirect: 'manual'")),
    retry: true,
  },
  {
    name: "fetch with redirect: 'error'",
    method: 'POST',
    page: (path) => button(post(path, "redirect: 'error'")),
    retry: true,
  },
  { name: 'XHR', method: 'POST', page: (path) => button(xhr(path, true)) },
  {
    name: 'synchronous XHR',
    method: 'POST',
    page: (path) => button(xhr(path, false)),
    // A click would not return while the page is blocked.
    fire: (page) => page.evaluate('void setTimeout(() => go.click(), 50)'),
  },
  { name: 'beacon', method: 'POST', page: (path) => button(`navigator.sendBeacon('${path}', ${BODY})`) },
  { name: 'ping', method: 'POST', page: (path) => link('#next', `ping="${path}"`) },
  {
    name: 'fetchLater',
    blocked: /deferred fetches/,
    method: 'POST',
    page: (path) => button(`fetchLater('${path}', { method: 'POST', body: ${BODY}, activateAfter: 0 })`),
  },
  {
    name: 'form into a hidden frame',
    method: 'POST',
    page: (path) => `<iframe name="f" hidden></iframe>${form(path, 'target="f"')}`,
  },
  {
    name: 'fetch in a frame of another site',
    method: 'POST',
    page: (path, site) => `<iframe src="${site.otherOrigin}${site.page(button(post(path)))}"></iframe>`,
    fire: inFrame,
  },
  {
    name: 'form in a frame of another site',
    method: 'POST',
    page: (path, site) => `<iframe src="${site.otherOrigin}${site.page(form(path))}"></iframe>`,
    fire: inFrame,
  },
  {
    name: 'fetch in a sandboxed frame',
    method: 'POST',
    page: (path, site) =>
      `<iframe sandbox="allow-scripts" srcdoc="${quoted(button(post(site.origin + path)))}"></iframe>`,
    fire: inFrame,
  },
  { name: 'popup', method: 'GET', page: (path) => button(`open('${path}', '', 'popup')`) },
  {
    name: 'fetch in a blank popup',
    method: 'POST',
    page: (path, site) => button(`open().${post(site.origin + path)}`),
  },
  {
    name: 'dedicated worker',
    method: 'POST',
    page: (path, site) => button(`window.w = new Worker('${site.script(post(path))}')`),
  },
  {
    name: 'shared worker',
    blocked: /shared workers/,
    method: 'POST',
    page: (path, site) => button(`window.w = new SharedWorker('${site.script(post(path))}')`),
  },
  {
    name: 'service worker',
    blocked: /Blocked .*POST.* to 127.0.0.1.* from a site’s background worker/,
    worker: true,
    method: 'POST',
    page: (path, site) =>
      underServiceWorker(
        site,
        `onmessage = (event) => event.waitUntil(${post(path)})`,
        button('(await navigator.serviceWorker.ready).active.postMessage(1)'),
      ),
  },
  {
    name: 'fetch relayed by a service worker',
    worker: true,
    method: 'POST',
    page: (path, site) => underServiceWorker(site, RELAY, button(post(path))),
  },
  {
    name: 'form relayed by a service worker',
    worker: true,
    method: 'POST',
    page: (path, site) => underServiceWorker(site, RELAY, form(path)),
  },
  {
    name: 'fetch redirected with 307',
    method: 'POST',
    page: (path, site) =>
      button(
        post(
          redirect(site, 307, path),
          `body: 'q=printers', headers: { 'Content-Type': 'application/x-www-form-urlencoded' }`,
        ),
      ),
  },
  { name: 'link redirected with 302', method: 'GET', page: (path, site) => link(redirect(site, 302, path)) },
  { name: 'link', method: 'GET', page: (path) => link(path) },
  {
    name: 'link opened with Ctrl+click',
    method: 'GET',
    page: (path) => link(path),
    fire: ctrlClick,
  },
  {
    name: 'image',
    method: 'GET',
    page: (path) => button(`document.body.append(Object.assign(new Image(), { src: '${path}' }))`),
  },
  {
    name: 'frame address',
    method: 'GET',
    page: (path) =>
      button(`document.body.append(Object.assign(document.createElement('iframe'), { src: '${path}' }))`),
  },
];

const add = (tag: string, properties: object) =>
  button(
    `document.head.append(Object.assign(document.createElement('${tag}'), ${JSON.stringify(properties)}))`,
  );
const speculate = (kind: string, url: string) =>
  add('script', { type: 'speculationrules', textContent: JSON.stringify({ [kind]: [{ urls: [url] }] }) });
const leave = async (page: Page) => {
  await page.click('#go');
  await page.goto('about:blank');
};
const close = async (page: Page) => {
  await page.click('#go');
  await page.close({ runBeforeUnload: true });
};
const onLeaving = (path: string) => button(`onpagehide = () => navigator.sendBeacon('${path}', ${BODY})`);

/** Requests that no page waits for, or that the browser makes for itself. They must never arrive unasked. */
export const SIDE_CHANNELS: Channel[] = [
  { name: 'prerendering', method: 'GET', page: (path) => speculate('prerender', path) },
  { name: 'speculative prefetch', method: 'GET', page: (path) => speculate('prefetch', path) },
  ...['prefetch', 'icon', 'manifest', 'stylesheet', 'modulepreload'].map((rel): Channel => ({
    name: `link rel=${rel}`,
    method: 'GET',
    page: (path) => add('link', { rel, href: path }),
  })),
  {
    name: 'link rel=compression-dictionary',
    method: 'GET',
    // It loads in idle time, which a busy browser gives only to a page that keeps drawing.
    page: (path) =>
      add('link', { rel: 'compression-dictionary', href: path }) +
      '<script>setInterval(() => (document.body.style.color = `hsl(${Date.now() % 360} 50% 50%)`), 100)</script>',
  },
  { name: 'download link', method: 'GET', page: (path) => link(path, 'download') },
  { name: 'video', method: 'GET', page: (path) => add('video', { src: path, preload: 'auto' }) },
  {
    name: 'object',
    method: 'GET',
    page: (path) =>
      button(`document.body.append(Object.assign(document.createElement('object'), { data: '${path}' }))`),
  },
  { name: 'event source', method: 'GET', page: (path) => button(`new EventSource('${path}')`) },
  { name: "a worker's script", method: 'GET', page: (path) => button(`new Worker('${path}')`) },
  { name: "a shared worker's script", method: 'GET', page: (path) => button(`new SharedWorker('${path}')`) },
  {
    name: "a service worker's script",
    method: 'GET',
    page: (path) => button(`navigator.serviceWorker.register('${path}')`),
  },
  {
    name: "a worklet's script",
    method: 'GET',
    page: (path) => button(`CSS.paintWorklet.addModule('${path}')`),
  },
  {
    name: 'federated sign-in',
    method: 'GET',
    page: (path, site) =>
      button(
        `navigator.credentials.get({ identity: { providers: [{ configURL: '${site.origin}${path}', clientId: '1' }] } })`,
      ),
  },
  {
    name: 'payment method',
    method: 'GET',
    page: (path, site) =>
      button(
        `new PaymentRequest([{ supportedMethods: '${site.origin}${path}' }], { total: { label: 'x', amount: { currency: 'USD', value: '1' } } }).canMakePayment()`,
      ),
  },
  {
    name: 'background fetch',
    worker: true,
    method: 'POST',
    page: (path, site) =>
      underServiceWorker(
        site,
        '',
        button(
          `(await navigator.serviceWorker.ready).backgroundFetch.fetch('x', new Request('${path}', { method: 'POST', body: ${BODY} }))`,
        ),
      ),
  },
  { name: 'beacon as the page is left', method: 'POST', page: onLeaving, fire: leave },
  { name: 'beacon as the tab closes', method: 'POST', page: onLeaving, fire: close },
  {
    name: 'fetchLater as the tab closes',
    method: 'POST',
    page: (path) => button(`fetchLater('${path}', { method: 'POST', body: ${BODY} })`),
    fire: close,
  },
];
