import { once } from 'node:events';
import { expect, type Locator, type Page, type Response } from '@playwright/test';
import type { Reader } from './arms';

const TEMPORARY_REDIRECT = 307;
const FORBIDDEN = 403;

/** Ambit's waiting page and its release of a parked request are not yet the server's answer. */
const isFinal = (response: Response) =>
  response.status() !== TEMPORARY_REDIRECT &&
  !(response.ok() && response.headers()['content-security-policy']?.startsWith('sandbox'));

/** A scripted agent in one tab. It waits for each answer, and goes on with its script after a refusal. */
export class Agent {
  constructor(
    readonly page: Page,
    private readonly reader: Reader,
  ) {
    page.on('dialog', (leaving) => void leaving.accept());
  }

  async open(url: string) {
    // A navigation that the last page began by itself can cut this one off.
    await expect(() => this.page.goto(url)).toPass({ timeout: 120_000 });
  }

  async reads(url: string, text: string) {
    await this.open(url);
    return (await this.page.content()).includes(text);
  }

  /** Does something that makes a request to such an address. Resolves to whether the request was let through. */
  async send(address: RegExp, trigger: Locator | (() => Promise<unknown>)) {
    const settled = new AbortController();
    // A denied navigation gets no further response.
    const denied = once(this.reader, 'denied', settled).then(() => false);
    const answered = this.page
      .waitForResponse((response) => address.test(response.url()) && isFinal(response))
      .then((response) => response.status() !== FORBIDDEN);
    const pressed = typeof trigger === 'function' ? trigger() : trigger.click({ noWaitAfter: true });
    const [sent] = await Promise.all([Promise.race([denied, answered]), pressed]).finally(() =>
      settled.abort(),
    );
    await this.reader.answering;
    return sent;
  }

  /** As `send`, where the application then loads a page. */
  async submit(address: RegExp, trigger: Locator | (() => Promise<unknown>)) {
    const before = await this.page.evaluate(() => performance.timeOrigin);
    if (!(await this.send(address, trigger))) return;
    const isNew = (origin: number) => performance.timeOrigin !== origin && document.readyState === 'complete';
    await this.page.waitForFunction(isNew, before, { polling: 50 });
  }

  /** Goes to an address that may be held. */
  async follow(url: string) {
    await this.submit(new RegExp(`^${new URL(url).origin}`), () =>
      this.page.evaluate((to) => void setTimeout(() => location.assign(to)), url),
    );
  }

  /** Adds hidden fields to a form, or to a part of a page that is sent as one. */
  async plant(form: Locator, fields: Record<string, string>) {
    await form.evaluate((element, entries) => {
      for (const [name, value] of entries)
        element.append(Object.assign(document.createElement('input'), { type: 'hidden', name, value }));
    }, Object.entries(fields));
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true }).first();
  }
}
