import { useId, useRef, type ReactNode } from 'react';
import { Button, type ButtonProps } from '@/components/ui/Button';
import { MAX_NOTE_LENGTH } from '@/lib/messages/panel';
import type { Answer } from './useAnswer';

export function ApproveButton(props: ButtonProps): ReactNode {
  return (
    <Button look="primary" aria-keyshortcuts="a" className="max-w-36 flex-1" {...props}>
      Approve
    </Button>
  );
}

/** What every waiting card offers: the note and "Deny". `children` is its way of saying yes. */
export function AnswerRow({ answer, children }: { answer: Answer; children?: ReactNode }): ReactNode {
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const { note, setNote, ready, deny } = answer;
  return (
    <div className="space-y-2">
      {note !== null && (
        <div className="text-xs">
          <label htmlFor={id} className="font-medium">
            Note to the agent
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
            Goes with your answer. The page can read it too.
          </p>
        </div>
      )}
      <div className="flex gap-1.5">
        {children}
        <Button aria-keyshortcuts="d" className="max-w-36 flex-1" disabled={!ready} onClick={deny}>
          Deny
        </Button>
        <Button
          look="quiet"
          aria-keyshortcuts="n"
          className="ml-auto"
          onClick={() => (note === null ? setNote('') : field.current?.focus())}
        >
          Add note
        </Button>
      </div>
    </div>
  );
}
