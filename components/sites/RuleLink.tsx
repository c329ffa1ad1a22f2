import type { ReactNode } from 'react';
import { follow } from '@/components/delegate/view';
import { rich } from '@/components/ui/rich';
import { Untrusted } from '@/components/ui/Untrusted';
import { Worded } from '@/components/ui/Worded';
import { t } from '@/lib/language/messages';
import type { RuleRef } from '@/lib/policy/verdict';
import { openRule } from './view';

function ownerOf({ envelope, path }: RuleRef): string {
  if (envelope === null && path.startsWith('delegations/')) return t('Delegation');
  return envelope ?? (path.startsWith('grants/') ? t('Grant') : t('Built in'));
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
      {rich('{name}: {text}', {
        name: <Untrusted text={ownerOf(rule)} />,
        text: <Worded text={rule.text} />,
      })}
    </a>
  );
}
