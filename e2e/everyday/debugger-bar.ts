import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { installDebianPackages } from '../apps/support/install';
import { expect, startOwnBrowser } from './own-browser';

/** The bar's ×, which cancels as its button does, and whose place does not depend on fonts. */
const CLOSE_BAR = ['871', '115'];

/** The person's own browser in a real window, since only that has the debugger bar. */
export async function startWithBar() {
  installDebianPackages(['xvfb', 'xdotool']);
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x900x24']);
  const display = `:${String((await once(screen.stdout, 'data'))[0]).trim()}`;
  // `--test-type` hides the other bars, so that the debugger's is the first.
  const own = await startOwnBrowser({ display, flags: ['--window-position=0,0', '--test-type'] });
  return {
    ...own,
    cancelBar: () =>
      expect(async () => {
        execFileSync('xdotool', ['mousemove', ...CLOSE_BAR, 'click', '1'], { env: { DISPLAY: display } });
        await expect(own.banner).toContainText('The debugger bar was cancelled', { timeout: 3000 });
      }).toPass({ timeout: 60_000 }),
    close: () => own.close().finally(() => screen.kill()),
  };
}
