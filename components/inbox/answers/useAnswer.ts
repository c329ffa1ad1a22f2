import { useState, type RefObject } from 'react';
import { neighbour } from '@/components/inbox/keys';
import { unsettle, useSteady } from '@/components/inbox/steadiness';
import { send } from '@/components/state/request';
import type { Ticket } from '@/lib/messages/ticket';

export interface Answer {
  /** False while the card is settling, or an answer is on its way. */
  ready: boolean;
  /** `null` until the person asks for the field. */
  note: string | null;
  setNote: (note: string) => void;
  approve: () => void;
  deny: () => void;
}

export interface AnswerProps {
  ticket: Ticket;
  answer: Answer;
}

export function useAnswer({ id, digest }: Ticket, card: RefObject<HTMLElement | null>): Answer {
  const steady = useSteady(id);
  const [sending, setSending] = useState(false);
  const [note, setNote] = useState<string | null>(null);
  const said = note?.trim() || undefined;

  // The focus moves on only after the person's own key. If it also did when a ticket expired, the rest of a
  // note being typed would answer the next card.
  async function give(answer: () => Promise<boolean>): Promise<void> {
    const from = card.current!;
    const byKey = from.matches(':focus-visible, :has(:focus-visible)');
    const next = neighbour(from, 1) ?? neighbour(from, -1);
    setSending(true);
    const done = await answer();
    setSending(false);
    if (!done) return;
    if (from.isConnected) unsettle(id);
    if (
      byKey &&
      next &&
      (from.contains(document.activeElement) || document.activeElement === document.body)
    ) {
      unsettle(next.id);
      next.focus();
    }
  }

  return {
    ready: steady && !sending,
    note,
    setNote,
    approve: () => void give(() => send('approve', { ticket: id, digest, note: said })),
    deny: () => void give(() => send('deny', { tickets: [id], note: said })),
  };
}
