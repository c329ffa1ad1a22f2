import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';

interface Props {
  label: ReactNode;
  /** For the button. */
  className?: string;
  /** With these two, the caller keeps the state. */
  open?: boolean;
  onToggle?: () => void;
  children: ReactNode;
}

/** Renders its content only while open, which keeps long lists cheap. */
export function Disclosure({ label, className = '', children, ...given }: Props): ReactNode {
  const [own, setOwn] = useState(false);
  const { open = own, onToggle = () => setOwn(!own) } = given;
  return (
    <>
      <button
        type="button"
        aria-expanded={open}
        onClick={onToggle}
        className={`flex min-h-6 cursor-pointer gap-1 text-left -outline-offset-2 ${className}`}
      >
        <ChevronRight className={`h-lh text-muted ${open ? 'rotate-90' : ''}`} />
        {label}
      </button>
      {open && children}
    </>
  );
}
