import { type ReactNode, useRef } from 'react';
import { useShiftWatch } from '@/components/inbox/steadiness';
import { t } from '@/lib/language/messages';
import type { Proposal } from '@/lib/messages/proposal';
import { ProposalCard } from './ProposalCard';

export function ProposalList({ proposals }: { proposals: Proposal[] }): ReactNode {
  const list = useRef<HTMLDivElement>(null);
  useShiftWatch(list);
  return (
    <div>
      <h2 className="mb-2 font-semibold">
        {t('{count, plural, one {# proposal} other {# proposals}}', { count: proposals.length })}
      </h2>
      <div ref={list} className="space-y-2.5">
        {proposals.map((proposal) => (
          <ProposalCard key={proposal.id} proposal={proposal} />
        ))}
      </div>
    </div>
  );
}
