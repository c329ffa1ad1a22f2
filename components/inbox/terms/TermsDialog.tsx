import type { LucideIcon } from 'lucide-react';
import type { ReactNode, SubmitEvent } from 'react';
import type { AnswerProps } from '@/components/inbox/answers/useAnswer';
import { Summary } from '@/components/inbox/Summary';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { Worded } from '@/components/ui/Worded';
import { t } from '@/lib/language/messages';
import type { Terms } from '@/lib/messages/terms';

interface Props extends AnswerProps {
  title: string;
  icon: LucideIcon;
  /** `null` while the form holds a mistake. */
  terms: Terms | null;
  /** What saving will mean from now on. */
  sentences: string[];
  children: ReactNode;
}

/** Approves a ticket together with something that lasts. It is itself a deliberate second confirmation. */
export function TermsDialog({ ticket, answer, title, icon, terms, sentences, children }: Props): ReactNode {
  const close = (): void => answer.setDialog(null);
  function save(event: SubmitEvent): void {
    event.preventDefault();
    if (!terms || !answer.ready) return;
    close();
    answer.approve({ ...terms, confirmed: true });
  }
  return (
    <Dialog title={title} icon={icon} tone="accent" onCancel={close}>
      <form onSubmit={save} className="space-y-3">
        <p className="font-medium">
          <Summary action={ticket.action} />
        </p>
        {children}
        <div role="status" className="space-y-1 rounded-md bg-sunken px-2 py-1.5 empty:hidden">
          {sentences.map((sentence) => (
            <p key={sentence}>
              <Worded text={`${sentence}.`} limit={Infinity} />
            </p>
          ))}
        </div>
        <div className="flex justify-end gap-1.5">
          <Button onClick={close}>{t('Cancel')}</Button>
          <Button type="submit" look="primary" disabled={!terms || !answer.ready}>
            {t('Save and approve')}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
