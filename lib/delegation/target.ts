import { z } from 'zod';
import type { ChatSite } from '@/lib/action/chats/chat-site';
import { Capability, type Delegation } from './delegation';

/** Whom a delegation binds, with their declared profile. A profile never grants anything. */
export const Target = z.strictObject({
  kind: z.enum(['chat', 'agent']),
  /** A chat site's id, or an agent's name. */
  name: z.string().min(1).max(200),
  can: z.array(Capability),
  /** The longest prompt. An agent gets the envelope as data. */
  maxChars: z.number().int().positive().nullable(),
});
export type Target = z.infer<typeof Target>;

/** A chat that Ambit knows nothing about: the focused field, or the clipboard. */
export const ANY_CHAT: Target = { kind: 'chat', name: 'web-ai', can: [], maxChars: 8000 };

export function chatTarget({ id, can, max_chars }: ChatSite): Target {
  return { kind: 'chat', name: id, can, maxChars: max_chars };
}

export function agentTarget(name: string): Target {
  return { kind: 'agent', name, can: ['browsing'], maxChars: null };
}

/** What the task needs and the target does not declare. */
export function missingCapabilities({ task, authority }: Delegation, target: Target): Capability[] {
  const needs = new Set(task.needs);
  if (authority.targets.some((site) => site !== '*')) needs.add('browsing');
  if (authority.actions.includes('execute')) needs.add('code');
  return [...needs].filter((need) => !target.can.includes(need));
}
