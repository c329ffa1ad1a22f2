import { Repeat, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { RuleLink } from '@/components/sites/RuleLink';
import { Fact } from '@/components/ui/Facts';
import { formatGivenTime, formatTime } from '@/components/ui/format';
import { Lines } from '@/components/ui/Lines';
import { Notice } from '@/components/ui/Notice';
import { Untrusted } from '@/components/ui/Untrusted';
import { Worded } from '@/components/ui/Worded';
import type { Reversibility } from '@/lib/action/action';
import { isChatTurn } from '@/lib/action/chats/turn';
import { t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';
import { isWorthShowing } from '@/lib/messages/terms';
import type { Ticket } from '@/lib/messages/ticket';
import { Budget } from './Budget';
import { InPage } from './InPage';

const REASON_LIMIT = 800;
const SECRETS_SHOWN = 3;

const UNDO: Record<Reversibility, string> = {
  full: t('Can be undone'),
  partial: t('Can be undone only in part'),
  compensatable: t('Cannot be taken back'),
  none: t('Cannot be undone'),
  unknown: t('Not known'),
};

export function Undo({ ticket }: { ticket: Ticket }): ReactNode {
  // Whatever the request does on its site, data or a prompt that it carries there cannot be called back.
  const uploads = ticket.action.facts.files !== undefined && ticket.action.channel !== 'download';
  const discloses = uploads || ticket.verdict.cause === 'composition' || isChatTurn(ticket.action);
  const undo = discloses ? 'none' : ticket.action.modifiers.effectiveReversibility;
  return (
    <Fact label={t('Undo')}>
      <span className={undo === 'none' ? 'font-medium text-danger' : ''}>{UNDO[undo]}</span>
    </Fact>
  );
}

/** The facts that every kind of effect has: what follows from it, and why Ambit asks. */
export function Consequences({ ticket }: { ticket: Ticket }): ReactNode {
  const { action, verdict } = ticket;
  const { secrets, starts, recurrence } = action.facts;
  const { earlier, reasons, rules } = verdict;
  const budgets = verdict.budgets.filter(isWorthShowing);
  const unlisted = secrets.length - SECRETS_SHOWN;
  return (
    <>
      {secrets.length > 0 && (
        <Fact
          label={t('Secrets')}
          warning={
            unlisted > 0
              ? t('Sent with this request, and {unlisted} more', { unlisted })
              : t('Sent with this request')
          }
        >
          <Lines
            texts={secrets
              .slice(0, SECRETS_SHOWN)
              .map(({ type, masked }) => `${worded(type, 'secret')} ${masked}`)}
          />
        </Fact>
      )}
      {starts && (
        <Fact label={t('Set for')}>
          <Untrusted text={formatGivenTime(starts)} />
          <p className="text-xs text-muted">{t('The site may act sooner')}</p>
        </Fact>
      )}
      {recurrence && recurrence.ends !== starts && (
        <Fact label={t('Repeats')} warning={recurrence.ends === null && t('No end date is given')}>
          {recurrence.ends && t('Until {ends}', { ends: formatGivenTime(recurrence.ends) })}
        </Fact>
      )}
      <InPage action={action} />
      <Undo ticket={ticket} />
      <Fact label={t('Why')}>
        {reasons[0] && (
          <p className="text-xs">
            <Worded text={reasons[0]} limit={REASON_LIMIT} />
          </p>
        )}
      </Fact>
      {rules[0] && (
        <Fact label={t('Rule')}>
          <p className="text-xs">
            <RuleLink rule={rules[0]} />
          </p>
        </Fact>
      )}
      {earlier && (
        <Fact label={t('Earlier')}>
          <Worded text={earlier.summary} />
          <p className="text-xs text-muted">
            <Untrusted text={earlier.site} /> · {formatTime(earlier.at)}
          </p>
        </Fact>
      )}
      {budgets.length > 0 && (
        <Fact label={t('Budget')}>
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

function retryLine({ action, state }: Ticket): string {
  if (action.channel === 'download')
    return t('Nothing was saved. After approval, the download must be started again.');
  return state === 'approved'
    ? t('The page no longer waits. Your approval serves its next attempt.')
    : t('The page no longer waits. An approval serves its next attempt.');
}

/** What has happened to this request so far. */
export function Circumstances({ ticket }: { ticket: Ticket }): ReactNode {
  const { repeatOf, attempts, needsRetry } = ticket;
  return (
    <>
      {repeatOf && (
        <Notice tone="warn">
          {t('The same request was sent at {time}, as {ticket}. This would do it again.', {
            time: formatTime(repeatOf.at),
            ticket: repeatOf.ticket,
          })}
        </Notice>
      )}
      {attempts > 1 && (
        <Notice tone="plain" icon={Repeat}>
          {t('Tried {attempts} times. An approval sends it once.', { attempts })}
        </Notice>
      )}
      {needsRetry && (
        <Notice tone="plain" icon={RotateCw}>
          {retryLine(ticket)}
        </Notice>
      )}
    </>
  );
}
