import { useLiveQuery } from 'dexie-react-hooks';
import { type ReactNode } from 'react';
import { RuleLink } from '@/components/sites/RuleLink';
import { Fact, Facts } from '@/components/ui/Facts';
import { formatAmount, formatTime, words } from '@/components/ui/format';
import { Lines } from '@/components/ui/Lines';
import { receiptsOf } from '@/lib/ledger/queries';
import type { RuleRef } from '@/lib/policy/verdict';
import type { Approver, DecisionEntry, Receipt } from '@/lib/receipts/receipt';
import type { Row } from './rows';

const DECISIONS: Record<DecisionEntry['decision'], string> = {
  allow: 'Allowed',
  approval_required: 'Asked',
  step_up_required: 'Asked for step-up',
  deny: 'Denied',
};

const CAUSES: Record<DecisionEntry['cause'], string> = {
  rule: 'by a rule',
  impact: 'for its impact',
  unknown: 'as its effect is unknown',
  budget: 'for a budget',
  composition: 'for an earlier step',
  delegation: 'under a delegation',
  stop: 'by Stop',
  person: 'by you',
  denial: 'as you had before',
  expiry: 'as its time ran out',
  unattended: 'as nobody could answer',
  overload: 'as too many were waiting',
};

const METHODS: Record<Approver['method'], string> = {
  click: 'a click',
  driving: 'driving the tab',
  confirmation: 'a second click',
  passphrase: 'a passphrase',
  passkey: 'a passkey',
  recovery: 'the recovery code',
};

const UNDO: Record<DecisionEntry['effect']['reversibility'], string> = {
  full: 'can be undone',
  partial: 'can be partly undone',
  compensatable: 'can only be made up for',
  none: 'cannot be undone',
  unknown: 'may not be undoable',
};

function titleOf(receipt: Receipt): string {
  if (receipt.type === 'control') return words(receipt.event);
  if (receipt.type === 'delegation') return receipt.stage;
  if (receipt.type === 'decision') return `${DECISIONS[receipt.decision]} ${CAUSES[receipt.cause]}`;
  return receipt.status === null ? receipt.outcome : `Sent, status ${receipt.status}`;
}

function linesOf(receipt: Receipt): string[] {
  if (receipt.type === 'outcome') return receipt.reasons;
  const proofs = receipt.approvers.map(
    ({ method, name }) => `With ${METHODS[method]}${name ? `, by ${name}` : ''}.`,
  );
  if (receipt.type === 'control') return proofs;
  if (receipt.type === 'delegation') return [receipt.summary, ...proofs];
  const { reasons, note, would_have: otherwise } = receipt;
  const observed = otherwise
    ? [`If Ambit were not only observing: ${DECISIONS[otherwise].toLowerCase()}.`]
    : [];
  return [...reasons, ...observed, ...proofs, ...(note ? [`Your note: ${note}`] : [])];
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
      <Fact label="Effect">{`${verbs.map(words).join(', ') || 'unknown'}; ${UNDO[effect.reversibility]}`}</Fact>
      <Fact label="Impact">{`${impact_class}, level ${level}`}</Fact>
      <Fact label="Server">{decided.resource}</Fact>
      <Fact label="To">{decided.recipients?.join(', ')}</Fact>
      <Fact label="Amount">{amount && formatAmount(amount)}</Fact>
      <Fact label="Agent">{decided.agent}</Fact>
      <Fact label="Under">{decided.delegation}</Fact>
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
              {formatTime(Date.parse(receipt.timestamp))} · Receipt {receipt.seq} ·{' '}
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
