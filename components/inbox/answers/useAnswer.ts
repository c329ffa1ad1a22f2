import { useState, type RefObject } from 'react';
import { neighbour } from '@/components/inbox/keys';
import { unsettle, useSteady } from '@/components/inbox/steadiness';
import { useCredentials } from '@/components/state/credentials';
import { send } from '@/components/state/request';
import { countPeople, type CredentialLabel } from '@/lib/messages/step-up';
import { isOverBudget, type Terms } from '@/lib/messages/terms';
import type { Ticket } from '@/lib/messages/ticket';

export interface Answer {
  /** False while the card is settling, or an answer is on its way. */
  ready: boolean;
  /** `null` until the person asks for the field. */
  note: string | null;
  setNote: (note: string) => void;
  /** Whether the credentials that the ticket needs are there. `unenrolled`: there are none, and it can do without. */
  proof: 'enrolled' | 'unenrolled' | 'lacking';
  stated: string;
  setStated: (stated: string) => void;
  dialog: 'grant' | 'correction' | 'raise' | null;
  setDialog: (dialog: Answer['dialog']) => void;
  approve: (terms?: Terms) => void;
  deny: () => void;
}

export interface AnswerProps {
  ticket: Ticket;
  answer: Answer;
}

function proofFor({ verdict }: Ticket, credentials: CredentialLabel[]): Answer['proof'] {
  const passkeyOnly = verdict.passkeyOnly && verdict.decision === 'step_up_required';
  const people = verdict.rung === 'two_person' ? 2 : 1;
  if (countPeople(credentials.filter(({ type }) => type === 'passkey' || !passkeyOnly)) >= people)
    return 'enrolled';
  return passkeyOnly || people === 2 ? 'lacking' : 'unenrolled';
}

export function useAnswer(ticket: Ticket, card: RefObject<HTMLElement | null>): Answer {
  const { id, digest } = ticket;
  const credentials = useCredentials();
  const [stated, setStated] = useState('');
  const [dialog, setDialog] = useState<Answer['dialog']>(null);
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
    proof: proofFor(ticket, credentials),
    stated,
    setStated,
    dialog,
    setDialog: (next) => {
      // The second half of a double click must not land on what has just opened, or been uncovered.
      unsettle(id);
      setDialog(next);
    },
    approve: (terms) =>
      void give(() =>
        send('approve', {
          ticket: id,
          digest,
          note: said,
          stated,
          overBudget: isOverBudget(ticket),
          ...terms,
        }),
      ),
    deny: () => void give(() => send('deny', { tickets: [id], note: said })),
  };
}
