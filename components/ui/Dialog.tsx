import type { LucideIcon } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { WASH, type Tone } from './tone';

interface Props {
  title: string;
  icon: LucideIcon;
  tone: Tone;
  /** Called on Escape. Without it, only the dialog's own buttons close it. */
  onCancel?: () => void;
  children: ReactNode;
}

/** Modal for as long as it is rendered. */
export function Dialog({ title, icon: Icon, tone, onCancel, children }: Props): ReactNode {
  const id = useId();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    // Closing gives the focus back to where it was.
    return () => dialog.close();
  }, []);
  return (
    <dialog
      ref={ref}
      aria-labelledby={id}
      closedby={onCancel ? 'closerequest' : 'none'}
      onCancel={onCancel}
      // A card must not take the dialog's keys for answers.
      onKeyDown={(event) => event.stopPropagation()}
      className="box mx-auto mt-24 max-h-[calc(100%-7rem)] w-[calc(100%-1.5rem)] max-w-sm text-sm text-ink shadow-xl backdrop:bg-[#0008]"
    >
      <h2 id={id} className={`flex items-center gap-1.5 px-3 py-2 font-semibold ${WASH[tone]}`}>
        <Icon />
        {title}
      </h2>
      <div className="space-y-3 p-3">{children}</div>
    </dialog>
  );
}
