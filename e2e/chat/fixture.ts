import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';
import { build } from 'vite';
import type { Delegation } from '@/lib/delegation/delegation';
import { measureLoss } from '@/lib/delegation/loss';
import { fromTemplate } from '@/lib/delegation/templates';
import { faults } from '../support/faults';
import { type Sealed, startSealed } from '../support/browser';
import { DelegateScreen } from '../support/delegate-screen';
import { ask, startEveryday } from '../support/everyday';
import { Person } from '../support/person';
import { startSite } from '../support/site';

/** What a fixture chat is made of, and what it does to a text. Lengths are in characters. */
export interface Habits {
  editor?: 'textarea' | 'prosemirror' | 'quill' | 'lexical';
  editorCuts?: number;
  /** A longer text leaves the editor, as one that becomes an attachment does. */
  attaches?: number;
  wireCuts?: number;
  escapes?: boolean;
  flattens?: boolean;
  /** The request's prompt cannot be read. */
  encodes?: boolean;
  /** It sends over a WebSocket at this address. */
  socket?: string;
  /** When the text goes to a second address: at each change, or just before the send. */
  savesDrafts?: 'while typing' | 'first';
}

export const GOAL = 'Find out why the sky is blue';
export const COMPOSER = '#host textarea, #host [contenteditable="true"]';

async function bundle(): Promise<string> {
  const entry = fileURLToPath(new URL('page.ts', import.meta.url));
  const [built]: any = await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { write: false, minify: false, lib: { entry, formats: ['es'] } },
  });
  return built.output[0].code;
}

async function startChat(script: string, habits: Habits, host: string) {
  const site = await startSite();
  const path = site.page(
    `<style>#host > * { min-height: 3em; border: 1px solid; white-space: pre-wrap } .mine { white-space: pre-wrap }</style>
     <body data-habits='${JSON.stringify(habits)}'><div id="host"></div><button id="send">Send</button><div id="thread"></div>
     <script type="module" src="${site.script(script)}"></script>`,
  );
  /** Each turn that has arrived. Its answer streams for as long as the test takes to end it. */
  const turns: { prompt: string; say(html: string): void; end(html?: string): void }[] = [];
  site.route('/api/chat', ({ body }, response) => {
    const { message, packed } = JSON.parse(body.toString());
    response.setHeader('X-Content-Type-Options', 'nosniff').flushHeaders();
    turns.push({
      prompt: message?.text ?? decodeURIComponent(atob(packed)),
      say: (html) => response.write(html),
      end: (html) => response.end(html),
    });
  });
  return {
    site,
    url: `http://${host}:${site.port}${path}`,
    turns,
    async turn(number: number) {
      await expect.poll(() => turns.length, { message: `turn ${number}`, timeout: 40_000 }).toBe(number);
      return turns[number - 1]!;
    },
  };
}

type Choice = { tab: { targetId: string } } | 'clipboard';

/** One browser for a file's tests, in which the person has added the fixture chat's hosts in Settings. */
export function shareChats(hosts: Record<string, { maxChars?: number }>, envelopes: string[] = []) {
  let script: string;
  const cleanups: (() => unknown)[] = [];
  const shared = {
    browser: undefined as unknown as Sealed & ReturnType<typeof faults>,
    person: undefined as unknown as Person,
    screen: undefined as unknown as DelegateScreen,
    async serve(habits: Habits = {}, host = Object.keys(hosts)[0]!) {
      const chat = await startChat(script, habits, host);
      cleanups.push(chat.site.close);
      return chat;
    },
    /** Serves a chat, which the person opens in a tab. */
    async open(habits?: Habits, host?: string) {
      const chat = await shared.serve(habits, host);
      const tab = await shared.browser.personOpens(chat.url);
      cleanups.push(tab.close);
      await tab.until('window.typed');
      async function type(text: string) {
        await tab.click(COMPOSER);
        await shared.browser.pipe.send('Input.insertText', { text }, tab.sessionId);
      }
      return {
        ...chat,
        tab,
        type,
        send: (text: string) => type(text).then(() => tab.click('#send')),
        refused: (why: string) =>
          tab.until(`document.querySelector('.error')?.textContent.includes(${JSON.stringify(why)})`),
      };
    },
    /** Imports the Research template with these changes, and leaves the form open. */
    async paste({ authority, ...changes }: any = {}): Promise<Delegation> {
      const template = fromTemplate('research', GOAL, `dlg-${crypto.randomUUID().slice(0, 8)}`, Date.now());
      const envelope = { ...template, ...changes, authority: { ...template.authority, ...authority } };
      await shared.screen.paste(JSON.stringify(envelope));
      return envelope;
    },
    async fill(to: Choice, changes?: object) {
      const envelope = await shared.paste(changes);
      const menu = shared.screen.screen.getByRole('combobox', { name: 'Chat', exact: true });
      await menu.selectOption(to === 'clipboard' ? to : to.tab.targetId);
      return envelope;
    },
    async delegate(to: Choice, changes?: object) {
      const envelope = await shared.fill(to, changes);
      await shared.screen.submit();
      return envelope;
    },
    lossOf: (envelope: Delegation, received: string) => measureLoss(envelope, received, 'chat'),
    afterTest: (cleanup: () => unknown) => cleanups.push(cleanup),
    status: () => shared.screen.section('Chat'),
  };

  test.beforeAll(async () => {
    test.setTimeout(180_000);
    script = await bundle();
    const alone = test.info().project.name === 'everyday';
    const sealed = alone ? ((await startEveryday()) as unknown as Sealed) : await startSealed({ envelopes });
    shared.browser = { ...sealed, ...faults(sealed.pipe) };
    const panel = await sealed.openPanel();
    if (alone) {
      // So a chat's tab is guarded only when a delegation goes to it.
      await ask(panel, 'stopGuarding', { scope: { kind: 'takeovers' } });
      await ask(panel, 'dismissNotice', { notice: 'welcome' });
    }
    shared.person = new Person(panel);
    shared.screen = new DelegateScreen(panel);
    await shared.person.open('Settings');
    const section = panel.getByRole('region', { name: 'Chat sites' });
    for (const [host, { maxChars = 8000 }] of Object.entries(hosts)) {
      await section.getByRole('button', { name: 'Add a chat site' }).click();
      const fields = {
        Address: host,
        'Text field': COMPOSER,
        'Send button': '#send',
        'A reply': '.reply',
        'Path of': '/api/chat',
        'Where its JSON': 'message.text',
        'Longest turn': String(maxChars),
      };
      for (const [label, text] of Object.entries(fields)) await section.getByLabel(label).fill(text);
      await section.getByRole('button', { name: 'Add site' }).click();
      await expect(section.getByRole('button', { name: `Remove ${host}` })).toBeVisible();
    }
  });
  test.afterEach(async () => {
    for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
  });
  test.afterAll(() => shared.browser.close());
  return shared;
}
