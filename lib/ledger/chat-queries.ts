import type { ChatSite } from '@/lib/action/chats/chat-site';
import type { Conversation } from '@/lib/messages/chat';
import { readShelf, readShelved } from './database';

export const conversationOf = (id: string): Promise<Conversation | undefined> =>
  readShelved('conversations', id);

/** The chat sites that the person has added. */
export const ownChatSites = (): Promise<ChatSite[]> => readShelf('chatSites');
