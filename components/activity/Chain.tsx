import { ShieldAlert, ShieldCheck } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { messageOf } from '@/components/state/failure';
import { Button } from '@/components/ui/Button';
import { t } from '@/lib/language/messages';
import { readReceipts } from '@/lib/ledger/receipt-queries';
import { type Span, spanOf } from '@/lib/receipts/chain';
import { jsonLines } from '@/lib/receipts/formats/writer';
import { verify } from '@/lib/receipts/verify';
import { LEDGER } from './save';
import { Verify } from './Verify';

/** Only the end of the chain is checked unasked, so that the cost does not grow with the ledger. */
const CHECKED = 50;
const SETTLE_MS = 300;

interface Glance {
  intact: boolean;
  text: string;
}

async function glance(): Promise<Glance> {
  const checkpoint = await LEDGER.checkpoint();
  const { after, last } = spanOf(checkpoint);
  const whole = last.seq - after.seq <= CHECKED;
  const tail = await readReceipts(last.seq - CHECKED - 1, last.seq);
  const trusted = whole ? after : tail.shift();
  const { fault } = await verify([jsonLines([...tail, checkpoint])], { after: trusted });
  if (fault)
    return { intact: false, text: t('Chain broken at receipt {seq}', { seq: fault.seq ?? last.seq }) };
  return {
    intact: true,
    text: whole ? t('Chain intact') : t('Latest {checked} intact', { checked: CHECKED }),
  };
}

export function Chain({ span: { after, last } }: { span: Span }): ReactNode {
  const [seen, setSeen] = useState<Glance>();
  const [verifying, setVerifying] = useState(false);
  useEffect(() => {
    const unchecked = (error: unknown): Glance => ({
      intact: false,
      text: t('Not checked: {problem}', { problem: messageOf(error) }),
    });
    const timer = setTimeout(() => void glance().catch(unchecked).then(setSeen), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [last.hash]);
  const Icon = seen?.intact === false ? ShieldAlert : ShieldCheck;
  const colour = !seen ? 'text-muted' : seen.intact ? 'text-good' : 'text-danger';
  return (
    <div className="flex items-center justify-between gap-2 text-xs">
      <p className="flex min-w-0 gap-1.5">
        <Icon className={`mt-px ${colour}`} />
        <span className="text-muted">
          <span className={`font-medium ${colour}`}>{seen?.text ?? t('Checking')}</span> ·{' '}
          {t('{count, plural, one {# receipt} other {# receipts}}', { count: last.seq - after.seq })}
          {after.seq > 0 && t(', from no. {seq}', { seq: after.seq + 1 })}
        </span>
      </p>
      <Button small look="quiet" onClick={() => setVerifying(true)}>
        {t('Verify')}
      </Button>
      {verifying && <Verify onClose={() => setVerifying(false)} />}
    </div>
  );
}
