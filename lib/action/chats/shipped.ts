import { ChatSite } from './chat-site';
import chatgpt from './chatgpt.json' with { type: 'json' };
import claude from './claude.json' with { type: 'json' };
import copilot from './copilot.json' with { type: 'json' };
import deepseek from './deepseek.json' with { type: 'json' };
import gemini from './gemini.json' with { type: 'json' };
import grok from './grok.json' with { type: 'json' };
import librechat from './librechat.json' with { type: 'json' };
import llamaCpp from './llama-cpp.json' with { type: 'json' };
import openWebui from './open-webui.json' with { type: 'json' };
import perplexity from './perplexity.json' with { type: 'json' };

const FILES = [chatgpt, claude, gemini, perplexity, deepseek, grok, copilot, openWebui, librechat, llamaCpp];

export const SHIPPED_CHATS: readonly ChatSite[] = FILES.map((file) => ChatSite.parse(file));
