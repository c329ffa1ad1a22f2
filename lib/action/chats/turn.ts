import type { Action } from '@/lib/action/action';
import type { Examination } from '@/lib/action/examine';
import type { Finding } from '@/lib/action/finding';
import type { Intent } from '@/lib/action/intent';
import { call } from '@/lib/action/operation';
import type { ChatSite } from './chat-site';
import { promptOnWire } from './wire';

const SELECTS_OPERATION = /^(_?action|act|cmd|command|do|op|operation|task|method|query|mutation|route)$/;

/** An ordinary turn in a chat. Every other way of delegating is `high`. */
export function isChatTurn({ kind, verbs }: Action): boolean {
  return kind === 'write' && verbs.length === 1 && verbs[0] === 'delegate';
}

/** Any server may answer on a self-hosted chat's path, so there the request must ask for nothing else. */
function isPlainSend(intent: Intent, { request, fields }: Examination): boolean {
  const page = intent.pageUrl !== null && URL.canParse(intent.pageUrl) ? new URL(intent.pageUrl) : null;
  if (page === null || page.host !== request?.url.host || request.url.search !== '') return false;
  return !fields.some(({ key, depth }) => depth === 0 && SELECTS_OPERATION.test(key));
}

/** A send on a known chat site is one turn, whatever its words say. Anything else is left as it was. */
export function withChats(intent: Intent, examination: Examination, sites: readonly ChatSite[]): Examination {
  if (intent.type === 'tool' || !examination.readable || examination.request?.overrides.length !== 0)
    return examination;
  for (const site of sites) {
    const prompt = promptOnWire(site, intent)?.prompt;
    if (typeof prompt !== 'string') continue;
    if (site.hosts === 'self-hosted' && !isPlainSend(intent, examination)) continue;
    const turn: Finding = {
      kind: 'write',
      verbs: ['delegate'],
      impactClass: 'IC-2',
      domain: 'content',
      says: 'Send',
      noun: 'prompt',
      because: `It is how ${site.name} sends a chat turn`,
    };
    const operation = call('', [], 'the chat site');
    return {
      ...examination,
      operations: [operation],
      findings: [{ ...turn, operation }],
      // An editor's backslashes must not hide a secret.
      texts: [...examination.texts, prompt.replaceAll('\\', '')],
    };
  }
  return examination;
}
