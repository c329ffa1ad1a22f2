import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { BROWSER, DebuggerCdp } from './debugger-cdp';
import { GuardedTab } from './guarded-tab';

const chrome = vi.hoisted(() => ({ hasFrame: false, heard: [] as string[] }));

// The real browser comes to this state only by a race, which no test can force.
vi.mock('wxt/browser', () => ({
  browser: {
    tabs: { get: async () => undefined },
    debugger: {
      async sendCommand(_target: unknown, method: string) {
        if (chrome.hasFrame)
          throw new Error('Cannot access a chrome-extension:// URL of different extension');
        chrome.heard.push(method);
      },
    },
  },
}));

describe("a tab that keeps its debugger beside another extension's frame", () => {
  let tab: GuardedTab;
  let cdp: DebuggerCdp;
  const release = () => cdp.send('Fetch.continueRequest', { requestId: '1' }, '7');
  const wait = () => vi.advanceTimersByTimeAsync(5000);

  beforeEach(() => {
    vi.useFakeTimers();
    Object.assign(chrome, { hasFrame: true, heard: [] });
    cdp = new DebuggerCdp(async () => (await tab.untilHeard()) ?? false);
    cdp.announce({ id: '7', parent: BROWSER, targetId: 'T', type: 'page' });
    async function detach() {
      cdp.end('7');
      if (!chrome.hasFrame) chrome.heard.push('detach');
    }
    const tap: any = { cdp, detach, pages: { free: async () => {} } };
    tab = new GuardedTab(7, { kind: 'takeovers' }, 'armed', tap, async () => {});
  });
  afterEach(() => void vi.useRealTimers());

  test('is blocked until the frame has gone, and then gets its commands', async () => {
    void release();
    await wait();
    expect([tab.state, tab.isTapped, chrome.heard]).toEqual(['refused', false, []]);
    chrome.hasFrame = false;
    await wait();
    expect([tab.state, tab.isTapped, chrome.heard.at(-1)]).toEqual(['armed', true, 'Fetch.continueRequest']);
  });

  test('is freed only once the debugger can be detached', async () => {
    void tab.end('Freed');
    await wait();
    chrome.hasFrame = false;
    await wait();
    expect([tab.isTapped, chrome.heard.at(-1)]).toEqual([false, 'detach']);
  });

  test('stays blocked, and its commands fail, if the debugger goes meanwhile', async () => {
    const failed = expect(release()).rejects.toThrow('different extension');
    await wait();
    await tab.lose(true);
    chrome.hasFrame = false;
    await wait();
    await failed;
    expect([tab.state, tab.isTapped, chrome.heard]).toEqual(['cancelled', false, []]);
  });
});
