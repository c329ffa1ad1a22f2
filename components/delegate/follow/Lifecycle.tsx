import type { ReactNode } from 'react';
import type { State } from '@/lib/delegation/lifecycle';
import type { DelegationRecord } from '@/lib/delegation/record';
import { t } from '@/lib/language/messages';

const STEPS: [string, State[]][] = [
  [t('Offer'), ['offered', 'inspected']],
  [t('Accept'), ['accepted', 'executing']],
  [t('Deliver'), ['delivered']],
  [t('Verify'), ['verified']],
  [t('Commit'), ['committed']],
];

/** How far it has come since it was last a draft. A pause or an end leaves it where it stood. */
export function Lifecycle({ record: { moves, state } }: { record: DelegationRecord }): ReactNode {
  const stepOf = (reached: State): number => STEPS.findIndex(([, states]) => states.includes(reached));
  const last = moves.findLast((move) => move.state === 'draft' || stepOf(move.state) >= 0);
  const reached = stepOf(last?.state ?? 'draft');
  const done = state === 'committed' ? 'border-good' : stepOf(state) < 0 ? 'border-edge' : 'border-accent';
  return (
    <ol aria-label={t('Lifecycle')} className="flex gap-1 text-xs">
      {STEPS.map(([name], index) => (
        <li
          key={name}
          aria-current={index === reached ? 'step' : undefined}
          className={`flex-1 border-t-3 pt-1 ${index <= reached ? `font-medium ${done}` : 'text-muted'}`}
        >
          {name}
        </li>
      ))}
    </ol>
  );
}
