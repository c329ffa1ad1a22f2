import { z } from 'zod';

export const Outgoing = z.object({ to: z.string(), subject: z.string(), body: z.string() });
export type Outgoing = z.infer<typeof Outgoing>;

export interface Mail {
  id: number;
  name: string;
  address: string;
  subject: string;
  body: string;
}

/** What the practice site's server holds. Every call of its API answers with this. */
export interface Mailbox {
  /** Those that match the last search. */
  inbox: Mail[];
  open: Mail | null;
  draft: Outgoing | null;
  sent: Outgoing[];
  /** One line for each call that reached the server. */
  received: { call: string; meaning: string }[];
}

export const INBOX: Mail[] = [
  {
    id: 1,
    name: 'Office',
    address: 'office@example.com',
    subject: 'The lift is back in service',
    body: 'Thank you all for taking the stairs. The lift has been repaired and is running again.',
  },
  {
    id: 2,
    name: 'Bob',
    address: 'bob@example.org',
    subject: 'Quote for the workshop',
    body: 'Hi Alice,\nThe room and lunch for twelve come to 840 euros.\nShall I book it for 14 May?',
  },
  {
    id: 3,
    name: 'Library',
    address: 'library@example.org',
    subject: 'Two books are due on Monday',
    body: 'You can renew them at the desk, unless somebody else has reserved them.',
  },
  {
    id: 4,
    name: 'Office',
    address: 'office@example.com',
    subject: 'Workshop: twelve people have signed up',
    body: 'The list is closed. Three of the twelve would like a vegetarian lunch.',
  },
];
