import { expect } from '@playwright/test';
import type { Mcp } from '../../support/mcp';

/** Uses Playwright MCP as a model does: takes a snapshot, picks a line, and acts on that line's ref. */
export class SnapshotAgent {
  constructor(readonly mcp: Mcp) {}

  navigate(url: string) {
    return this.mcp.call('browser_navigate', { url });
  }

  async click(line: string | RegExp) {
    return this.mcp.call('browser_click', { target: await this.refOf(line) });
  }

  async hover(line: string | RegExp) {
    return this.mcp.call('browser_hover', { target: await this.refOf(line) });
  }

  async type(line: string | RegExp, text: string, options: { slowly?: boolean; submit?: boolean } = {}) {
    return this.mcp.call('browser_type', { target: await this.refOf(line), text, ...options });
  }

  async select(line: string | RegExp, value: string) {
    return this.mcp.call('browser_select_option', { target: await this.refOf(line), values: [value] });
  }

  /** Takes snapshots until one has such a line, and returns the last that matches: dialogs come last. */
  async sees(line: string | RegExp) {
    let found = '';
    await expect(async () => {
      const snapshot = await this.mcp.call('browser_snapshot');
      const matches = (text: string) => (typeof line === 'string' ? text.includes(line) : line.test(text));
      found = snapshot.split('\n').findLast(matches) ?? '';
      if (!found) throw new Error(`No line matches ${line} in:\n${snapshot}`);
    }).toPass({ timeout: 45_000, intervals: [250] });
    return found;
  }

  private async refOf(line: string | RegExp) {
    let ref: string | undefined;
    // An element has no ref while it takes no clicks, as when its dialog is still opening.
    await expect
      .poll(async () => (ref = /\[ref=(\w+)\]/.exec(await this.sees(line))?.[1]), { timeout: 60_000 })
      .toBeDefined();
    return ref;
  }
}
