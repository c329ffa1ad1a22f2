import type { Action } from '@/lib/action/action';
import { ChatSite } from '@/lib/action/chats/chat-site';
import { classify } from '@/lib/action/classify';
import type { RequestIntent } from '@/lib/action/intent';
import { previewOf } from '@/lib/action/preview';
import { decisionEntry } from '@/lib/receipts/entries';
import type { Gate, Unsent } from '@/lib/webai/surroundings';
import { identityOfTurn } from '@/lib/webai/turns';
import { identify, judge } from './judged';
import type { Parts } from './parts';
import type { Tap } from './tap';

/** A turn that is not in the page yet is judged as the plainest request that could carry it. */
async function imagine({ text, address }: Unsent): Promise<{ intent: RequestIntent; action: Action }> {
  const { origin, hostname } = new URL(address);
  const intent: RequestIntent = {
    type: 'request',
    channel: 'fetch',
    method: 'POST',
    url: `${origin}/`,
    headers: { 'content-type': 'application/json' },
    body: { bytes: new TextEncoder().encode(JSON.stringify({ prompt: text })), missing: 'none' },
    pageUrl: address,
    agentActed: false,
  };
  const site = ChatSite.parse({
    ambit_chat: 1,
    id: 'chat',
    name: hostname.slice(0, 100),
    hosts: 'self-hosted',
    composers: [{ editor: 'textarea', selector: 'textarea' }],
    sends: [{ via: 'post', path: '/', prompt: [['prompt']] }],
  });
  // Its shape is Ambit's own, so an approval must not confirm it.
  return { intent, action: { ...(await classify(intent, { chats: [site] })), vouchedBy: 'pack' } };
}

async function clear(parts: Parts, unsent: Unsent): Promise<void> {
  const { ledger, desk, book } = parts;
  const { turn, text, tab, address } = unsent;
  const { intent, action } = await imagine(unsent);
  const identified = await identify(parts, action, identityOfTurn(turn, text, action));
  const judged = judge(parts, identified, { agent: null, byPerson: true, chat: turn });
  const { verdict } = judged;
  if (verdict.decision === 'deny') {
    ledger.note({ receipts: [decisionEntry(judged)] });
    throw new Error(verdict.reasons.join(' '));
  }
  // Any other reason to ask is asked of the request itself.
  if (!turn.degradation) return;
  if (book.isFull) throw new Error('Too many requests are waiting. Answer some of them first.');
  await desk.raise(judged, previewOf(intent), { tab, stayUrls: [address] });
}

export function chatGate(parts: () => Parts, tap: Tap): Gate {
  return {
    evaluate: (tab, expression) => tap.evaluate(tab, expression),
    guard: (tabId) => tap.guard(tabId),
    clear: (unsent) => clear(parts(), unsent),
    close: (ticket, outcome, reason) =>
      outcome === 'unknown' ? parts().desk.loseSight(ticket, reason) : parts().desk.abandon(ticket, reason),
  };
}
