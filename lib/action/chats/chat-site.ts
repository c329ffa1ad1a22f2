import { z } from 'zod';

const Selectors = z.array(z.string().min(1).max(300)).max(10);

/** A key, a list position, `*` for every item, or `last-user` for the last message whose role is `user`. */
const Step = z.union([z.string().min(1).max(100), z.number().int()]);
export type Step = z.infer<typeof Step>;

const Send = z.strictObject({
  via: z.enum(['post', 'socket']),
  /** The whole path, in which a `*` segment stands for any one segment. */
  path: z
    .string()
    .max(300)
    .regex(/^\/[^?#\s]*$/, 'A path starts with "/" and has no query'),
  /** Where the prompt may be, tried in order. Text that is stepped into is read as JSON. */
  prompt: z.array(z.array(Step).min(1).max(16)).max(10),
});
export type Send = z.infer<typeof Send>;

/** A web AI's chat page: where to type, and how the prompt travels. A person's own sites have this form too. */
export const ChatSite = z.strictObject({
  ambit_chat: z.literal(1),
  id: z.string().regex(/^[a-z0-9][a-z0-9.-]{0,49}$/, 'An id is lower-case letters, digits, dots and hyphens'),
  name: z.string().min(1).max(100),
  hosts: z.union([
    z.literal('self-hosted'),
    z.array(z.string().regex(/^[a-z0-9.-]+(:\d{1,5})?$/, 'Write a host, such as chat.example.com')).min(1),
  ]),
  /** Tried in order. The first visible match is the composer. */
  composers: z
    .array(
      z.strictObject({
        /** A note for the reader: one way of typing serves them all. */
        editor: z.enum(['textarea', 'prosemirror', 'quill', 'lexical']).optional(),
        selector: z.string().min(1).max(300),
      }),
    )
    .min(1)
    .max(10),
  /** With no match, Enter sends. */
  send_buttons: Selectors.default([]),
  replies: Selectors.default([]),
  /** Visible while a reply is being written. */
  busy: Selectors.default([]),
  /** A page with any of these is this self-hosted chat. */
  signs: Selectors.default([]),
  sends: z.array(Send).max(10).default([]),
  max_chars: z.number().int().min(500).default(8000),
  /** What the AI is declared to be able to do. It never grants anything. */
  can: z.array(z.enum(['browsing', 'code', 'files'])).default([]),
  verified_live: z.boolean().default(false),
});
export type ChatSite = z.infer<typeof ChatSite>;
