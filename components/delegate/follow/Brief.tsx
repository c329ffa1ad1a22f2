import { Check, Copy, ShieldCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { attempt } from '@/components/state/failure';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import type { DelegationRecord } from '@/lib/delegation/record';
import { render } from '@/lib/delegation/render';
import { t } from '@/lib/language/messages';

/** The gate holds an agent to its limits, but cannot tell it what to do. */
export function Brief({ record: { envelope } }: { record: DelegationRecord }): ReactNode {
  const [copied, setCopied] = useState(false);
  const copy = (): Promise<void> => navigator.clipboard.writeText(render(envelope)!.turns.join('\n\n'));
  const action = (
    <Button
      small
      className="text-ink"
      onClick={() => void attempt(copy).then(setCopied)}
      onBlur={() => setCopied(false)}
    >
      {copied ? <Check className="text-good" /> : <Copy />}
      {copied ? t('Copied') : t('Copy task')}
    </Button>
  );
  return (
    <Notice tone="accent" icon={ShieldCheck} action={action}>
      {t(
        'The limits are in force. An agent with Ambit’s MCP tools can fetch the task. For any other, paste it into its prompt.',
      )}
    </Notice>
  );
}
