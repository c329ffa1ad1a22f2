import type { ReactNode } from 'react';
import { follow } from '@/components/delegate/view';
import { Untrusted } from '@/components/ui/Untrusted';
import type { RuleRef } from '@/lib/policy/verdict';
import { openRule } from './view';

function ownerOf({ envelope, path }: RuleRef): string {
  if (envelope === null && path.startsWith('delegations/')) return 'Delegation';
  return envelope ?? (path.startsWith('grants/') ? 'Grant' : 'Built in');
}

/** Names a rule, and opens the screen that holds it. */
export function RuleLink({ rule }: { rule: RuleRef }): ReactNode {
  return (
    <a
      href="#rule"
      onClick={(event) => {
        event.preventDefault();
        if (rule.envelope === null && rule.path.startsWith('delegations/')) follow(rule.path.split('/')[1]!);
        else openRule(rule);
      }}
      className="text-accent underline decoration-accent/40 underline-offset-2 hover:decoration-accent"
    >
      <Untrusted text={ownerOf(rule)} />: <Untrusted text={rule.text} />
    </a>
  );
}
