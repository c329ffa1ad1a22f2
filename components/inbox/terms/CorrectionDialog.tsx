import { PencilLine } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { AnswerProps } from '@/components/inbox/answers/useAnswer';
import { Radios } from '@/components/ui/Choice';
import { Notice } from '@/components/ui/Notice';
import { UntrustedBlock } from '@/components/ui/Untrusted';
import { t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';
import { CORRECTIONS, describeCorrection } from '@/lib/messages/terms';
import { capitalise, describeVerbs } from '@/lib/policy/describe';
import { TermsDialog } from './TermsDialog';

const OPTIONS = Object.fromEntries(
  Object.entries(CORRECTIONS).map(([name, { words }]) => [name, capitalise(worded(words))]),
);

export function CorrectionDialog(props: AnswerProps): ReactNode {
  const { ticket } = props;
  const { method, url, body } = ticket.request;
  const verbs = worded(describeVerbs(ticket.action.highVerbs), 'verbs');
  const [correction, setCorrection] = useState<keyof typeof CORRECTIONS>('read');
  return (
    <TermsDialog
      {...props}
      title={t('Correct Ambit')}
      icon={PencilLine}
      terms={{ correction }}
      sentences={[describeCorrection(ticket, correction)]}
    >
      <UntrustedBlock code label={t('Request')} text={`${method} ${url}\n${body ?? ''}`} />
      {ticket.action.kind === 'high' && (
        <Notice tone="warn">
          {t('Ambit takes this for {verbs}. If it is right, a correction lets that happen unasked.', {
            verbs,
          })}
        </Notice>
      )}
      <Radios label={t('This is only')} options={OPTIONS} value={correction} onChange={setCorrection} />
      <p className="text-xs text-muted">
        {t(
          'It holds for this method, path, operation and set of fields, whatever their values, until you forget it under Sites.',
        )}
      </p>
    </TermsDialog>
  );
}
