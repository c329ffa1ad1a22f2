import { term } from '@/components/ui/format';
import type { Tone } from '@/components/ui/tone';
import { t } from '@/lib/language/messages';
import { groupOf } from '@/lib/receipts/filter';
import type { Receipt } from '@/lib/receipts/receipt';

/** One action with its receipts, oldest first, or one control receipt. */
export interface Row {
  key: string;
  receipts: [Receipt, ...Receipt[]];
}

interface Standing {
  label: string;
  tone: Tone;
  /** What became of the request, or who decided. */
  detail?: string;
  denied?: boolean;
}

/** Takes receipts newest first. A row stays where its first receipt put it, so an answer does not move it. */
export function rowsOf(receipts: Receipt[]): Row[] {
  const rows = new Map<string, Row>();
  for (const receipt of receipts.toReversed()) {
    const key = groupOf(receipt);
    const row = rows.get(key);
    if (row) row.receipts.push(receipt);
    else rows.set(key, { key, receipts: [receipt] });
  }
  return [...rows.values()].reverse();
}

export function standingOf(receipts: Receipt[]): Standing {
  const decision = receipts.findLast((receipt) => receipt.type === 'decision');
  const outcome = receipts.findLast((receipt) => receipt.type === 'outcome');
  const step = receipts.findLast((receipt) => receipt.type === 'delegation');
  if (step)
    return {
      label: t('Delegation'),
      tone: 'accent',
      detail: t('last step: {stage}', { stage: term(step.stage) }),
    };
  if (!decision && !outcome) return { label: t('You'), tone: 'plain' };

  // What may have reached the server is never shown as refused, whatever was decided.
  if (outcome?.outcome === 'unknown')
    return { label: t('Unknown'), tone: 'warn', detail: t('may have been sent') };
  if (decision?.decision === 'deny' && outcome?.outcome !== 'sent') {
    if (decision.cause === 'expiry') return { label: t('Expired'), tone: 'warn', detail: t('not sent') };
    return {
      denied: true,
      label: t('Denied'),
      tone: 'danger',
      detail: decision.cause === 'person' ? t('by you') : t('by Ambit'),
    };
  }
  if (outcome?.outcome === 'abandoned')
    return { label: t('Abandoned'), tone: 'plain', detail: t('not sent') };

  const detail =
    outcome &&
    (outcome.status === null ? term('sent') : t('sent, status {status}', { status: outcome.status }));
  if (decision?.decision !== 'allow') {
    return outcome ? { label: t('Sent'), tone: 'plain', detail } : { label: t('Waiting'), tone: 'accent' };
  }
  return decision.cause === 'person' && decision.ticket
    ? { label: t('Approved'), tone: 'good', detail }
    : { label: t('Allowed'), tone: 'plain', detail };
}

/** An action that Ambit allowed, but thinks the person should know of. */
export function isNotice(receipt: Receipt): boolean {
  return receipt.type === 'decision' && receipt.decision === 'allow' && receipt.rung === 'notify';
}
