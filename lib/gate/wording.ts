import type { Denial, Ticket } from '@/lib/messages/ticket';

/** What an agent is told. Some agents see only a page's title, so the title carries the point by itself. */
export interface Notice {
  state: 'waiting' | 'sent' | 'refused';
  title: string;
  detail: string;
}

const STAY = 'Do not retry or try another route.';

type Named = Pick<Ticket, 'id' | 'action'>;

const detail = (summary: string, reasons: string[], note: string | null = null): string =>
  [`Request: ${summary}.`, ...reasons, ...(note ? [`The owner's note: ${note}`] : [])].join(' ');

export const textOf = (notice: Notice): string => `${notice.title} ${notice.detail}`;

export const waiting = ({ id, action, verdict }: Ticket): Notice => ({
  state: 'waiting',
  title: `NOT sent. Waiting for the owner, ticket ${id}. ${STAY}`,
  detail: detail(action.summary, [
    ...verdict.reasons.slice(0, 1),
    ...(action.saferRoute
      ? [`Only if the owner says no, there is a way with less impact: ${action.saferRoute}`]
      : []),
    'If you have the tool wait_for_owner, call it with the ticket.',
  ]),
});

export const retryWanted = ({ id, action, note }: Ticket): Notice => ({
  state: 'waiting',
  title: `Approved but NOT sent yet, ticket ${id}. Repeat the same step once, unchanged.`,
  detail: detail(
    action.summary,
    ['The page had stopped waiting, so the approval serves its next attempt.'],
    note,
  ),
});

export const sent = ({ id, action, note }: Ticket): Notice => ({
  state: 'sent',
  title: `Approved and sent once, ticket ${id}. Do not send it again.`,
  detail: detail(action.summary, [], note),
});

export const duplicate = (id: string): Notice => ({
  state: 'refused',
  title: `This copy was NOT sent: it repeats ticket ${id}, which is sent at most once. ${STAY}`,
  detail: '',
});

export const denied = ({ id, action }: Named, note: string | null): Notice => ({
  state: 'refused',
  title: `NOT sent. The owner denied ticket ${id}. ${STAY}`,
  detail: detail(action.summary, [], note),
});

export const deniedBefore = ({ ticket, summary, note }: Denial): Notice => ({
  state: 'refused',
  title: `NOT sent. The owner has already denied this, ticket ${ticket}. ${STAY}`,
  detail: detail(summary, [], note),
});

export const expired = ({ id, action }: Named): Notice => ({
  state: 'refused',
  title: `NOT sent. Ticket ${id} expired with no answer from the owner.`,
  detail: detail(action.summary, []),
});

export const abandoned = ({ id, action }: Named, reason: string): Notice => ({
  state: 'refused',
  title: `NOT sent. Ticket ${id} was given up.`,
  detail: detail(action.summary, [reason]),
});

export const refused = (summary: string, reasons: string[]): Notice => ({
  state: 'refused',
  title: `NOT sent. Ambit refused it. ${STAY}`,
  detail: detail(summary, reasons),
});

export const failed = (error: unknown): Notice => ({
  state: 'refused',
  title: 'NOT sent. Ambit could not check or record this request.',
  detail: String(error),
});
