import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import type { Pipe } from '@/lib/cli/browser/pipe';
import { tempFolder } from '../support/browser';

const MANIFEST = {
  manifest_version: 3,
  name: 'Test agent',
  version: '1',
  permissions: ['debugger', 'scripting', 'tabs', 'sessions'],
  host_permissions: ['<all_urls>'],
  background: { service_worker: 'other.js' },
  web_accessible_resources: [{ resources: ['frame.html'], matches: ['<all_urls>'] }],
};

/** The folder of a second extension, with the permissions that agents' extensions have. */
export const OTHER = tempFolder();
writeFileSync(join(OTHER, 'manifest.json'), JSON.stringify(MANIFEST));
writeFileSync(join(OTHER, 'other.js'), 'chrome.runtime.onStartup.addListener(() => {})');
writeFileSync(join(OTHER, 'frame.html'), '<p>A password manager');

const text = JSON.stringify;
const element = (selector: string) => `document.querySelector(${text(selector)})`;

/** Returns a function that runs code in that extension's worker. */
export async function inOtherExtension(pipe: Pipe) {
  const find = async () =>
    (await pipe.send('Target.getTargets')).targetInfos.find(({ url }) => url.endsWith('/other.js'));
  await expect.poll(find, { timeout: 60_000 }).toBeDefined();
  const { sessionId: root } = await pipe.send('Target.attachToBrowserTarget');
  const target = { targetId: (await find())!.targetId, flatten: true };
  const { sessionId } = await pipe.send('Target.attachToTarget', target, root);
  async function run(expression: string): Promise<any> {
    const params = { expression, awaitPromise: true, returnByValue: true };
    const { result, exceptionDetails } = await pipe.send('Runtime.evaluate', params, sessionId);
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description);
    return result.value;
  }
  await expect.poll(() => run('!!globalThis.chrome?.debugger').catch(() => false)).toBe(true);
  return run;
}
export type Run = Awaited<ReturnType<typeof inOtherExtension>>;

function waiting(evaluate: Run) {
  return (expression: string) =>
    expect
      .poll(() => evaluate(`Boolean(${expression})`).catch(() => false), { message: expression })
      .toBe(true);
}

/** The person in a tab. A debugger would count as an agent, so this uses none. */
export function byHand(run: Run, id: number) {
  const evaluate = (code: string) =>
    run(`chrome.scripting.executeScript({ target: { tabId: ${id} }, world: 'MAIN', func: () => ${code} })
      .then(([{ result }]) => result)`);
  const until = waiting(evaluate);
  const ready = (selector: string) => until(`document.readyState === 'complete' && ${element(selector)}`);
  return {
    id,
    evaluate,
    until,
    goto: (url: string) => run(`chrome.tabs.update(${id}, { url: ${text(url)} })`),
    activate: () => run(`chrome.tabs.update(${id}, { active: true })`),
    close: () => run(`chrome.tabs.remove(${id})`),
    click: (selector = '#go') => ready(selector).then(() => evaluate(`${element(selector)}.click()`)),
    async fill(selector: string, value: string) {
      await ready(selector);
      await evaluate(
        `Object.assign(${element(selector)}, { value: ${text(value)} }).dispatchEvent(new Event('input', { bubbles: true }))`,
      );
    },
    hasDebugger: () =>
      run(`chrome.debugger.getTargets().then((all) => all.find(({ tabId }) => tabId === ${id}).attached)`),
  };
}
export type Hand = ReturnType<typeof byHand>;

/** Takes the tab over through `chrome.debugger`, as commercial agents do. */
export async function takeOver(run: Run, id: number) {
  await run(`chrome.debugger.attach({ tabId: ${id} }, '1.3')`);
  const send = (method: string, params: object = {}) =>
    run(`chrome.debugger.sendCommand({ tabId: ${id} }, '${method}', ${text(params)})`);
  const evaluate = async (expression: string) =>
    (await send('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true })).result.value;
  const until = waiting(evaluate);
  async function click(selector = '#go') {
    await until(`document.readyState === 'complete' && ${element(selector)}`);
    await send('Page.bringToFront');
    // The browser drops input until the page has drawn.
    const { x, y, width, height } = await evaluate(`${element(selector)}.scrollIntoView({ block: 'center' });
      new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))
        .then(() => ${element(selector)}.getBoundingClientRect().toJSON())`);
    const at = { x: x + width / 2, y: y + height / 2, button: 'left', clickCount: 1 };
    for (const type of ['mousePressed', 'mouseReleased'])
      await send('Input.dispatchMouseEvent', { type, ...at });
  }
  return {
    send,
    evaluate,
    until,
    click,
    type: (selector: string, value: string) =>
      click(selector).then(() => send('Input.insertText', { text: value })),
  };
}
