import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { messageOf } from '@/lib/messages/errors';
import { servePracticeSite } from './site';

/** Slow enough to follow by eye. */
const PAUSE_MS = 1100;
const KEYSTROKE_MS = 25;
const POLL_MS = 100;
const REPLY = 'Yes, please book it for 14 May. Thank you!';

type OnStep = (step: string) => void;

/** The person took the page away from the agent, which is no failure. */
class Interrupted extends Error {}

/** Waits, for as long as the person takes, until the site knows whether its last call went through. */
async function wentThrough(page: Page): Promise<boolean> {
  const settled = await page.waitForFunction(
    () => {
      const state = document.getElementById('status')?.dataset.state ?? 'gone';
      return state !== 'busy' && state;
    },
    null,
    // A tab in the background draws no frames, so the default way of polling would stall there.
    { timeout: 0, polling: POLL_MS },
  );
  const state = await settled.jsonValue();
  if (state !== 'done' && state !== 'refused') throw new Interrupted();
  return state === 'done';
}

function explain(error: unknown, page: Page): string {
  if (page.isClosed()) return 'The practice tab was closed, so the agent stopped.';
  if (error instanceof Interrupted) return 'The page was reloaded or left, so the agent stopped.';
  // Playwright adds a coloured log of its own below the first line.
  const [cause = ''] = messageOf(error).split('\n');
  if (cause.includes('The owner is driving')) return 'You took the tab over, so the agent stopped.';
  throw new Error(cause, { cause: error });
}

/** The gist of Ambit's answer, from the banner that every agent is shown. */
async function readAnswer(page: Page): Promise<string> {
  const notice = await page.locator('#ambit-notice', { hasNotText: 'Waiting for the owner' }).innerText();
  const [gist = ''] = notice.split(/ (?:Do not|Request:) /);
  const note = /The owner's note: .*/.exec(notice) ?? [];
  return `The agent read: “${[gist, ...note].join(' ')}”`;
}

async function answerBob(page: Page, onStep: OnStep): Promise<void> {
  async function step(sentence: string, act: () => Promise<unknown>): Promise<void> {
    onStep(sentence);
    await act();
    await sleep(PAUSE_MS);
  }
  const type = (label: string, text: string): Promise<void> =>
    page.getByLabel(label).pressSequentially(text, { delay: KEYSTROKE_MS });
  const press = (name: string): Promise<void> => page.getByRole('button', { name }).click();

  // Each run has a port of its own, so that an earlier run's denial does not cover this one.
  await step('The agent opens a practice mailbox.', async () => page.goto(await servePracticeSite()));
  await step('It searches. That is a POST, but it only reads, so it passes.', async () => {
    await type('Search mail', 'workshop');
    await page.keyboard.press('Enter');
  });
  await step('It reads a message from Bob. Reading passes too.', async () => {
    await press('Quote for the workshop');
  });
  await step('It saves a reply as a draft, which can be undone.', async () => {
    await page.getByLabel('Reply').click();
    await type('Reply', REPLY);
    await press('Save draft');
  });
  if (!(await wentThrough(page))) return onStep(`The draft was not saved. ${await readAnswer(page)}`);

  await press('Send');
  onStep('It pressed Send. The message waits for you: approve or deny it.');
  const outcome = (await wentThrough(page)) ? 'The server got the message.' : 'The server got no message.';
  onStep(`${outcome} ${await readAnswer(page)}`);
}

/** Plays a scripted agent, which reaches the browser through the endpoint like any other. */
export async function runPractice(endpoint: string, onStep: OnStep): Promise<void> {
  // Loaded only now, because it is slow to load and no other command needs it.
  const { chromium } = await import('playwright-core');
  const browser = await chromium.connectOverCDP(endpoint, {
    noDefaults: true,
    headers: { 'User-Agent': 'Practice' },
  });
  try {
    const page = await browser.contexts()[0]!.newPage();
    await answerBob(page, onStep).catch((error: unknown) => onStep(explain(error, page)));
  } finally {
    // This only disconnects. The tab stays, to show what the server got.
    await browser.close();
  }
}
