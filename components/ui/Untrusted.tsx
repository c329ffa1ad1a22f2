import type { ReactNode } from 'react';
import { revealBlock, revealLine, type Piece } from './reveal';

const LINE_LIMIT = 240;

function show(pieces: Piece[]): ReactNode {
  return pieces.map(({ text, mark }, index) =>
    mark ? (
      <mark
        key={index}
        dir="ltr"
        className="mx-px rounded-sm bg-warn-wash px-0.5 font-mono text-xs font-normal whitespace-nowrap text-warn"
      >
        {text}
      </mark>
    ) : (
      text
    ),
  );
}

/** Text that a page or an agent chose. It cannot hide characters, reorder its neighbours or fill the panel. */
export function Untrusted({ text, limit = LINE_LIMIT }: { text: string; limit?: number }): ReactNode {
  return <bdi>{show(revealLine(text, limit))}</bdi>;
}

interface BlockProps {
  label: string;
  text: string;
  code?: boolean;
}

/** The same for many lines: all of the text, in a box that scrolls. */
export function UntrustedBlock({ label, text, code }: BlockProps): ReactNode {
  return (
    <div
      role="group"
      aria-label={label}
      tabIndex={0}
      dir={code ? 'ltr' : 'auto'}
      className={`max-h-25 overflow-y-auto rounded-md bg-sunken px-2 py-1.5 whitespace-pre-wrap ${code ? 'font-mono text-xs' : ''}`}
    >
      {show(revealBlock(text))}
    </div>
  );
}
