import { Repeat, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { RuleLink } from '@/components/sites/RuleLink';
import { Fact } from '@/components/ui/Facts';
import { formatTime } from '@/components/ui/format';
import { Lines } from '@/components/ui/Lines';
import { Notice } from '@/components/ui/Notice';
import { Untrusted } from '@/components/ui/Untrusted';
import type { Reversibility } from '@/lib/action/action';
import { isChatTurn } from '@/lib/action/chats/turn';
import { isWorthShowing } from '@/lib/messages/terms';
import type { Ticket } from '@/lib/messages/ticket';
import { Budget } from './Budget';

const REASON_LIMIT = 800;
const SECRETS_SHOWN = 3;

const UNDO: Record<Reversibility, string> = {
  full: 'Can be undone',
  partial: 'Can be undone only in part',
  compensatable: 'Cannot be taken back',
  none: 'Cannot be undone',
  unknown: 'Not known',
};

export function Undo({ ticket }: { ticket: Ticket }): ReactNode {
  // Whatever the request does on its site, data or a prompt that it carries there cannot be called back.
  const discloses = ticket.verdict.cause === 'composition' || isChatTurn(ticket.action);
  const undo = discloses ? 'none' : ticket.action.modifiers.effectiveReversibility;
  return (
    <Fact label="Undo">
      <span className={undo === 'none' ? 'font-medium text-danger' : ''}>{UNDO[undo]}</span>
    </Fact>
  );
}

/** The facts that every kind of effect has: what follows from it, and why Ambit asks. */
export function Consequences({ ticket }: { ticket: Ticket }): ReactNode {
  const { action, verdict } = ticket;
  const { secrets, recurrence } = action.facts;
  const { earlier, reasons, rules } = verdict;
  const budgets = verdict.budgets.filter(isWorthShowing);
  const unlisted = secrets.length - SECRETS_SHOWN;
  return (
    <>
      {secrets.length > 0 && (
        <Fact
          label="Secrets"
          warning={`Sent with this request${unlisted > 0 ? `, and ${unlisted} more` : ''}`}
        >
          <Lines texts={secrets.slice(0, SECRETS_SHOWN).map(({ type, masked }) => `${type} ${masked}`)} />
        </Fact>
      )}
      {recurrence && (
        <Fact label="Repeats" warning={recurrence.ends === null && 'Never ends by itself'}>
          {recurrence.ends && `Until ${recurrence.ends}`}
        </Fact>
      )}
      <Undo ticket={ticket} />
      <Fact label="Why">
        {reasons[0] && (
          <p className="text-xs">
            <Untrusted text={reasons[0]} limit={REASON_LIMIT} />
          </p>
        )}
      </Fact>
      {rules[0] && (
        <Fact label="Rule">
          <p className="text-xs">
            <RuleLink rule={rules[0]} />
          </p>
        </Fact>
      )}
      {earlier && (
        <Fact label="Earlier">
          <Untrusted text={earlier.summary} />
          <p className="text-xs text-muted">
            <Untrusted text={earlier.site} /> · {formatTime(earlier.at)}
          </p>
        </Fact>
      )}
      {budgets.length > 0 && (
        <Fact label="Budget">
          <div className="space-y-1 text-xs">
            {budgets.map((budget) => (
              <Budget key={budget.id} budget={budget} />
            ))}
          </div>
        </Fact>
      )}
    </>
  );
}

/** What has happened to this request so far. */
export function Circumstances({ ticket }: { ticket: Ticket }): ReactNode {
  const { repeatOf, attempts, needsRetry, state } = ticket;
  return (
    <>
      {repeatOf && (
        <Notice tone="warn">
          The same request was sent at {formatTime(repeatOf.at)}, as {repeatOf.ticket}. This would do it
          again.
        </Notice>
      )}
      {attempts > 1 && (
        <Notice tone="plain" icon={Repeat}>
          Tried {attempts} times. An approval sends it once.
        </Notice>
      )}
      {needsRetry && (
        <Notice tone="plain" icon={RotateCw}>
          The page no longer waits. {state === 'approved' ? 'Your' : 'An'} approval serves its next attempt.
        </Notice>
      )}
    </>
  );
}
