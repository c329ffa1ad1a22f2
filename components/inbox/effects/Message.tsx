import type { ReactNode } from 'react';
import { Fact } from '@/components/ui/Facts';
import type { Action } from '@/lib/action/action';
import { t } from '@/lib/language/messages';
import { AUDIENCES, Recipients, Target } from './shared';

export function Message(action: Action): ReactNode {
  const { recipients, audience, nouns, target } = action.facts;
  // A comment has no addressee, and a warning on each would teach people to ignore warnings.
  const isPosted = /^(comment|review|issue|pull|discussion)/.test(nouns?.[0] ?? target ?? '');
  return (
    <>
      {recipients?.length ? (
        <Recipients label={t('To')} names={recipients} />
      ) : (
        <Fact
          label={t('To')}
          warning={audience === 'unknown' && !isPosted && t('The request does not say who')}
        >
          {AUDIENCES[audience] ?? (isPosted && t('Whoever can read there'))}
        </Fact>
      )}
      <Target label={t('About')} action={action} />
    </>
  );
}
