import { browser } from 'wxt/browser';
import { z } from 'zod';
import type { ChatSite } from '@/lib/action/chats/chat-site';
import { namesHost } from '@/lib/action/chats/wire';
import type { ChatTab } from '@/lib/messages/chat';
import { ask, type Evaluate } from './page';

/** One slow page must not keep the others from being listed. */
const RECOGNISE_MS = 3000;

interface WebTab {
  id: string;
  tabId: number;
  title: string;
  url: string;
}

export async function webTabs(): Promise<WebTab[]> {
  return (await browser.debugger.getTargets()).flatMap(({ id, tabId, type, title, url }) =>
    type === 'page' && tabId !== undefined && url.startsWith('http') ? [{ id, tabId, title, url }] : [],
  );
}

/** Brings the tab to the front, since many chats draw a reply only while they are seen. */
export async function showTab(tab: string): Promise<WebTab> {
  const found = (await webTabs()).find(({ id }) => id === tab);
  if (!found) throw new Error('That tab has closed. Choose another.');
  await browser.tabs.update(found.tabId, { active: true });
  return found;
}

async function recognise(
  evaluate: Evaluate,
  tab: WebTab,
  sites: readonly ChatSite[],
): Promise<string | null> {
  const named = sites.find((site) => namesHost(site, tab.url));
  if (named) return named.id;
  const signs = JSON.stringify(sites.map((site) => (site.hosts === 'self-hosted' ? site.signs : [])));
  const code = `${signs}.findIndex((each) => each.some((sign) => document.querySelector(sign)))`;
  const found = await Promise.race([
    ask(evaluate, tab.id, code, z.number()).catch(() => -1),
    new Promise<number>((resolve) => setTimeout(resolve, RECOGNISE_MS, -1)),
  ]);
  return sites[found]?.hosts === 'self-hosted' ? sites[found].id : null;
}

export async function chatTabs(evaluate: Evaluate, sites: readonly ChatSite[]): Promise<ChatTab[]> {
  const describe = async (tab: WebTab): Promise<ChatTab> => ({
    tab: tab.id,
    title: tab.title,
    host: new URL(tab.url).host,
    site: await recognise(evaluate, tab, sites),
  });
  return Promise.all((await webTabs()).sort((a, b) => a.tabId - b.tabId).map(describe));
}
