import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';

interface Props {
  label: ReactNode;
  /** For the button. */
  className?: string;
  children: ReactNode;
}

/** Renders its content only while open, which keeps long lists cheap. */
export function Disclosure({ label, className = '', children }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        className={`flex min-h-6 cursor-pointer gap-1 text-left -outline-offset-2 ${className}`}
      >
        <ChevronRight className={`h-lh text-muted ${open ? 'rotate-90' : ''}`} />
        {label}
      </button>
      {open && children}
    </>
  );
}
