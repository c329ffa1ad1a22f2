import { useLiveQuery } from 'dexie-react-hooks';
import { type ReactNode } from 'react';
import { RuleLink } from '@/components/sites/RuleLink';
import { Fact, Facts } from '@/components/ui/Facts';
import { fileLine } from '@/components/ui/files';
import { formatAmount, formatList, formatTime, term } from '@/components/ui/format';
import { Lines } from '@/components/ui/Lines';
import { t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';
import { receiptsOf } from '@/lib/ledger/queries';
import type { RuleRef } from '@/lib/policy/verdict';
import type { Approver, DecisionEntry, Receipt } from '@/lib/receipts/receipt';
import type { Row } from './rows';

const DECISIONS: Record<DecisionEntry['decision'], string> = {
  allow: t('Allowed'),
  approval_required: t('Asked'),
  step_up_required: t('Asked for step-up'),
  deny: t('Denied'),
};

const CAUSES: Record<DecisionEntry['cause'], string> = {
  rule: t('by a rule'),
  impact: t('for its impact'),
  unknown: t('as its effect is unknown'),
  budget: t('for a budget'),
  composition: t('for an earlier step'),
  delegation: t('under a delegation'),
  stop: t('by Stop'),
  person: t('by you'),
  denial: t('as you had before'),
  expiry: t('as its time ran out'),
  unattended: t('as nobody could answer'),
  overload: t('as too many were waiting'),
};

const METHODS: Record<Approver['method'], string> = {
  click: t('a click'),
  driving: t('driving the tab'),
  confirmation: t('a second click'),
  passphrase: t('a passphrase'),
  passkey: t('a passkey'),
  recovery: t('the recovery code'),
};

const UNDO: Record<DecisionEntry['effect']['reversibility'], string> = {
  full: t('can be undone'),
  partial: t('can be partly undone'),
  compensatable: t('can only be made up for'),
  none: t('cannot be undone'),
  unknown: t('may not be undoable'),
};

function titleOf(receipt: Receipt): string {
  if (receipt.type === 'control') return term(receipt.event);
  if (receipt.type === 'delegation') return term(receipt.stage);
  if (receipt.type === 'decision')
    return t('{decision} {cause}', { decision: DECISIONS[receipt.decision], cause: CAUSES[receipt.cause] });
  return receipt.status === null
    ? term(receipt.outcome)
    : t('Sent, status {status}', { status: receipt.status });
}

function linesOf(receipt: Receipt): string[] {
  if (receipt.type === 'outcome') return receipt.reasons.map((reason) => worded(reason));
  const proofs = receipt.approvers.map(({ method, name }) =>
    name
      ? t('With {method}, by {name}.', { method: METHODS[method], name })
      : t('With {method}.', { method: METHODS[method] }),
  );
  if (receipt.type === 'control') return proofs;
  if (receipt.type === 'delegation') return [worded(receipt.summary), ...proofs];
  const { reasons, note, would_have: otherwise } = receipt;
  const observed = otherwise
    ? [t('If Ambit were not only observing: {decisions}.', { decisions: DECISIONS[otherwise].toLowerCase() })]
    : [];
  return [
    ...reasons.map((reason) => worded(reason)),
    ...observed,
    ...proofs,
    ...(note ? [t('Your note: {note}', { note })] : []),
  ];
}

export function Rules({ rules, className }: { rules: RuleRef[]; className?: string }): ReactNode {
  return rules.map((rule, index) => (
    <p key={index} className={className}>
      <RuleLink rule={rule} />
    </p>
  ));
}

function Action({ decided }: { decided: DecisionEntry }): ReactNode {
  const { verbs, impact_class, level, effect, amount } = decided;
  return (
    <Facts>
      <Fact label={t('Effect')}>
        {t('{verbs}; {undo}', {
          verbs: formatList(verbs.map(term)) || term('unknown'),
          undo: UNDO[effect.reversibility],
        })}
      </Fact>
      <Fact label={t('Impact')}>{t('{impact}, level {level}', { impact: impact_class, level })}</Fact>
      <Fact label={t('Server')}>{decided.resource}</Fact>
      <Fact label={t('To')}>{decided.recipients?.join(', ')}</Fact>
      <Fact label={t('Amount')}>{amount && formatAmount(amount)}</Fact>
      <Fact label={t('Files')}>{decided.files && <Lines texts={decided.files.map(fileLine)} />}</Fact>
      <Fact label={t('Agent')}>{decided.agent}</Fact>
      <Fact label={t('Under')}>{decided.delegation}</Fact>
    </Facts>
  );
}

/** What an action was, and each step with its reasons. It reads afresh, since the list may hold only the later steps. */
export function ReceiptView({ row, withRules }: { row: Row; withRules: boolean }): ReactNode {
  const stored = useLiveQuery(() => receiptsOf(row.key), [row.key]);
  const receipts = stored?.length ? stored : row.receipts;
  const decided = receipts.findLast((receipt) => receipt.type === 'decision');
  return (
    <div className="mt-1 mr-3 mb-2.5 ml-4 space-y-2 border-l pl-3 text-xs">
      {decided && <Action decided={decided} />}
      <ol className={`space-y-2 ${decided ? 'border-t pt-2' : ''}`}>
        {receipts.map((receipt) => (
          <li key={receipt.seq} className="space-y-0.5">
            <p className="font-semibold first-letter:uppercase">{titleOf(receipt)}</p>
            <Lines texts={linesOf(receipt)} />
            {receipt.type === 'decision' && withRules && <Rules rules={receipt.rules} />}
            <p className="truncate text-muted">
              {formatTime(Date.parse(receipt.timestamp))} · {t('Receipt {seq}', { seq: receipt.seq })} ·{' '}
              <span className="font-mono select-all" title={receipt.hash}>
                {receipt.hash}
              </span>
            </p>
          </li>
        ))}
      </ol>
    </div>
  );
}
