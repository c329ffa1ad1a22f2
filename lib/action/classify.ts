import type { Action } from './action';
import { withChats } from './chats/turn';
import { conclude, type Knowledge } from './conclude';
import { describe } from './describe';
import { type Examination, examineRequest, examineTool } from './examine';
import { classifyDownload } from './files/download';
import { withUploads } from './files/uploads';
import { finding } from './finding';
import type { Intent } from './intent';
import { call } from './operation';
import { examineMessage, inSocketWords } from './sockets/message';

export type { Knowledge };

/** What an intent would really do. Never throws: what cannot be understood is `unknown`. */
export async function classify(intent: Intent, knowledge: Knowledge = {}): Promise<Action> {
  if (intent.type !== 'request') return classifyEffect(intent, knowledge);
  if (intent.file) return classifyDownload(intent, intent.file);
  if (intent.channel === 'socket' || intent.channel === 'message')
    return inSocketWords(await classifyEffect(intent, knowledge));
  return withUploads(intent, await classifyEffect(intent, knowledge));
}

function examine(intent: Intent): Promise<Examination> {
  if (intent.type === 'tool') return examineTool(intent);
  return intent.channel === 'message' ? examineMessage(intent) : examineRequest(intent);
}

async function classifyEffect(intent: Intent, knowledge: Knowledge): Promise<Action> {
  try {
    const general = await examine(intent);
    const examination = withChats(intent, general, knowledge.chats ?? []);
    return await describe(intent, examination, await conclude(intent, examination, knowledge));
  } catch {
    const operation = call('', [], 'the request');
    const found = { ...finding('unknown', 'The request could not be read'), operation };
    const bytesOut = intent.type === 'tool' ? 0 : intent.url.length + (intent.body?.bytes.length ?? 0);
    const examination = {
      request: null,
      endpoint: 'unreadable',
      operations: [],
      fields: [],
      findings: [found],
      readable: false,
      texts: [],
      bytesOut,
    };
    return describe(intent, examination, {
      findings: [found],
      match: undefined,
      shape: 'unreadable',
      vouchedBy: null,
      confidence: 'unknown',
    });
  }
}
