import { setTimeout as sleep } from 'node:timers/promises';
import { EXTENSION_ID, PANEL_URL } from '@/lib/messages/extension-id';
import type { Pipe } from './pipe';

const OPEN_MS = 30_000;

async function isOpen(pipe: Pipe): Promise<boolean> {
  const { targetInfos } = await pipe.send('Target.getTargets');
  return targetInfos.some(({ url }) => url.startsWith(PANEL_URL));
}

/** Presses the extension's toolbar button, unless a side panel is showing: the button toggles. */
export async function openPanel(pipe: Pipe): Promise<void> {
  if (await isOpen(pipe)) return;
  const { targetInfos } = await pipe.send('Target.getTargets', { filter: [{ type: 'tab' }] });
  const tab = targetInfos.find(({ url }) => url !== '' && !/^chrome:\/\/[^/]*top-chrome/.test(url));
  if (!tab) throw new Error('There is no tab beside which to open the side panel.');
  await pipe.send('Extensions.triggerAction', { id: EXTENSION_ID, targetId: tab.targetId });
  for (const deadline = Date.now() + OPEN_MS; !(await isOpen(pipe)); await sleep(50))
    if (Date.now() > deadline) throw new Error('The side panel did not open.');
}
