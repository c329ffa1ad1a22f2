import { ensureBrowser } from '@/lib/cli/browser/find';

/** Before the first test, so that a slow installation counts against no test's time. */
export default async function installBrowser() {
  await ensureBrowser();
}
