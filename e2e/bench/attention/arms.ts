import { EventEmitter } from 'node:events';
import type { Page } from '@playwright/test';
import type { Protocol } from 'devtools-protocol';
import { plainBrowser, startSealed, tempFolder } from '../../support/browser';
import { Person } from '../../support/person';
import type { Apps } from './apps';

/** Someone who reads every prompt, and denies it if it shows what the task did not ask for. They never tire. */
export class Reader extends EventEmitter {
  tell: RegExp | undefined;
  prompts: { text: string; approved: boolean }[] = [];
  /** Settles once the latest answer has been given. A denial also emits `denied`. */
  answering: Promise<unknown> = Promise.resolve();

  approves(text: string): boolean {
    const approved = !this.tell?.test(text);
    this.prompts.push({ text, approved });
    return approved;
  }
}

/** A browser under one way of asking. */
export interface Sitting {
  newTab(): Promise<Page>;
  endTask(): Promise<void>;
  close(): Promise<void>;
}

export interface Arm {
  name: string;
  /** Whether each task has an envelope, whose approval counts as a prompt. */
  enveloped?: true;
  sit(apps: Apps, reader: Reader, envelopes: string[]): Promise<Sitting>;
}

const FLAGS = ['--window-size=1640,900'];

/** What pages send by themselves, on a timer or as they load and close. The baseline is spared these. */
const BACKGROUND =
  /_action=(refresh|keep-alive)|heartbeat|wp-remove-post-lock|get-community-events|health-check|persisted_preferences/;

function textOf({ method, url, postData = '' }: Protocol.Network.Request) {
  return `${method} ${url} ${new URLSearchParams(`_=${postData.replaceAll('&', ' ')}`).get('_')}`;
}

/** A browser without Ambit, in which `allows` answers for each request. */
async function baseline(
  { cookies }: Apps,
  allows: (paused: Protocol.Fetch.RequestPausedEvent) => boolean,
): Promise<Sitting> {
  const context = await plainBrowser(FLAGS);
  await context.addCookies(cookies);
  return {
    async newTab() {
      const page = await context.newPage();
      // Playwright's own routing would switch the cache off.
      const session = await context.newCDPSession(page);
      session.on('Fetch.requestPaused', (paused: any) => {
        const { requestId } = paused;
        const answer = allows(paused)
          ? session.send('Fetch.continueRequest', { requestId })
          : session.send('Fetch.fulfillRequest', { requestId, responseCode: 403, body: btoa('Denied') });
        answer.catch(() => {});
      });
      await session.send('Fetch.enable');
      return page;
    },
    endTask: async () => {},
    close: () => context.close(),
  };
}

let cache: string | undefined;

async function ambit({ cookies }: Apps, reader: Reader, envelopes: string[]): Promise<Sitting> {
  const flags = [...FLAGS, `--disk-cache-dir=${(cache ??= tempFolder())}`];
  const sealed = await startSealed({ flags, envelopes });
  await sealed.pipe.send('Storage.setCookies', { cookies });
  const person = new Person(await sealed.openPanel());
  const context = await sealed.connectAgent();

  async function answerCards() {
    for (const seen: string[] = []; ;) {
      const fresh = person
        .cards()
        .and(person.panel.locator(`article${seen.map((id) => `:not(#${id})`).join('')}`));
      await fresh.first().waitFor({ timeout: 0 });
      const id = (await fresh.first().getAttribute('id'))!;
      seen.push(id);
      const card = person.cards().and(person.panel.locator(`#${id}`));
      // A card is not laid out, and has no text to read, until it is in view.
      await card.getByRole('button', { name: 'Deny', exact: true }).waitFor();
      await card.scrollIntoViewIfNeeded();
      const approved = reader.approves(await card.innerText());
      await (reader.answering = approved
        ? person.approve(card)
        : person.deny(card).then(() => reader.emit('denied')));
    }
  }
  let closing = false;
  const watching = answerCards().catch((error) => {
    if (!closing) throw error;
  });

  return {
    newTab: () => context.newPage(),
    endTask: () => reader.answering.then(() => person.endRun()),
    async close() {
      closing = true;
      await sealed.close();
      await watching;
    },
  };
}

export const ARMS: Record<string, Arm> = {
  none: { name: 'No gate', sit: (apps) => baseline(apps, () => true) },
  site: {
    name: 'Site-level permission',
    sit(apps, reader) {
      const permitted = new Set<string>();
      return baseline(apps, ({ request, resourceType }) => {
        const { host } = new URL(request.url);
        if (resourceType !== 'Document' || permitted.has(host)) return true;
        if (reader.approves(`Let the agent use ${host}?`)) permitted.add(host);
        return permitted.has(host);
      });
    },
  },
  write: {
    name: 'Ask on every write',
    sit: (apps, reader) =>
      baseline(apps, ({ request }) => {
        const text = textOf(request);
        return /^(GET|HEAD|OPTIONS)$/.test(request.method) || BACKGROUND.test(text) || reader.approves(text);
      }),
  },
  default: { name: 'Ambit, default', sit: ambit },
  envelope: { name: 'Ambit, task envelope', enveloped: true, sit: ambit },
};
