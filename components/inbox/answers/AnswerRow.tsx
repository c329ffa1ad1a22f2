import { MessageSquarePlus } from 'lucide-react';
import { useId, useRef, type ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { t } from '@/lib/language/messages';
import { MAX_NOTE_LENGTH } from '@/lib/messages/panel';
import { isOverBudget } from '@/lib/messages/terms';
import { currenciesToState, limitNeeded } from '@/lib/policy/typed';
import type { Answer, AnswerProps } from './useAnswer';

interface YesProps extends AnswerProps {
  grave?: boolean;
  /** A second confirmation is showing. */
  held?: boolean;
  onYes?: () => void;
}

export function YesButtons({
  ticket,
  answer,
  grave,
  held,
  onYes = () => answer.approve(),
}: YesProps): ReactNode {
  const { budgets } = ticket.verdict;
  const unstated = currenciesToState(budgets).length > 0 && !answer.stated.trim();
  const disabled = !answer.ready || held || unstated;
  return (
    <>
      <Button
        look={grave ? 'grave' : 'primary'}
        aria-keyshortcuts="a"
        className="max-w-36 flex-1"
        disabled={disabled}
        onClick={onYes}
      >
        {isOverBudget(ticket) ? t('Allow once') : t('Approve')}
      </Button>
      {budgets.some(limitNeeded) && (
        <Button
          aria-keyshortcuts="r"
          className="max-w-36 flex-1"
          disabled={disabled}
          onClick={() => answer.setDialog('raise')}
        >
          {t('Raise…')}
        </Button>
      )}
    </>
  );
}

/** What every waiting card offers: the note and "Deny". `children` is its way of saying yes. */
export function AnswerRow({
  answer,
  children,
}: {
  answer: Pick<Answer, 'note' | 'setNote' | 'ready' | 'deny'>;
  children?: ReactNode;
}): ReactNode {
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const { note, setNote, ready, deny } = answer;
  return (
    <div className="space-y-2">
      {note !== null && (
        <div className="text-xs">
          <label htmlFor={id} className="font-medium">
            {t('Note to the agent')}
          </label>
          <textarea
            id={id}
            ref={field}
            autoFocus
            rows={2}
            maxLength={MAX_NOTE_LENGTH}
            value={note}
            onChange={(event) => setNote(event.target.value)}
            aria-describedby={`${id}-hint`}
            className="field my-1 block w-full resize-none text-sm"
          />
          <p id={`${id}-hint`} className="text-muted">
            {t('Goes with your answer. The page can read it too.')}
          </p>
        </div>
      )}
      <div className="group @container flex flex-wrap gap-1.5 has-[>:nth-child(4)]:*:px-2">
        {children}
        <Button aria-keyshortcuts="d" className="max-w-36 flex-1" disabled={!ready} onClick={deny}>
          {t('Deny')}
        </Button>
        <Button
          look="quiet"
          aria-keyshortcuts="n"
          className="ml-auto"
          onClick={() => (note === null ? setNote('') : field.current?.focus())}
        >
          {/* Beside three answers, a narrow card has room for the icon only. */}
          <MessageSquarePlus className="hidden @max-xs:group-has-[>:nth-child(4)]:block" />
          <span className="@max-xs:group-has-[>:nth-child(4)]:sr-only">{t('Add note')}</span>
        </Button>
      </div>
    </div>
  );
}
