import type { ReactNode } from 'react';
import { Untrusted } from './Untrusted';

/** Untrusted texts, one below the other. */
export function Lines({ texts }: { texts: string[] }): ReactNode {
  return (
    <ul className="space-y-0.5">
      {texts.map((text, index) => (
        <li key={index}>
          <Untrusted text={text} />
        </li>
      ))}
    </ul>
  );
}
