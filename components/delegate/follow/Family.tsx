import { Forward } from 'lucide-react';
import type { ReactNode } from 'react';
import { childDraft } from '@/components/delegate/compose/draft';
import { Tree } from '@/components/delegate/Tree';
import { compose } from '@/components/delegate/view';
import { Button } from '@/components/ui/Button';
import { Section } from '@/components/ui/Section';
import { canMove } from '@/lib/delegation/lifecycle';
import { childrenOf, type DelegationRecord, lineageOf, type Records } from '@/lib/delegation/record';
import { t } from '@/lib/language/messages';

export function Family({ record, records }: { record: DelegationRecord; records: Records }): ReactNode {
  const { actions, subdelegation } = record.envelope.authority;
  const root = lineageOf(records, record).at(-1)!;
  const related = childrenOf(records, root.id).length > 0;
  const working = canMove(record.state, 'delegate_further');
  if (!related && !working) return null;
  return (
    <Section title={t('Tree')} hint={t('A child only narrows. Revoking reaches everything below.')}>
      {related && <Tree records={records} record={root} current={record.id} />}
      {working && (
        <div>
          {actions.includes('delegate') && subdelegation.max_depth > 0 ? (
            <Button small onClick={() => compose(childDraft(records, record))}>
              <Forward />
              {t('Delegate further')}
            </Button>
          ) : (
            <p className="text-xs text-muted">
              {t(
                'It cannot be handed on. That needs the action “delegate”, and a subdelegation depth of 1 or more.',
              )}
            </p>
          )}
        </div>
      )}
    </Section>
  );
}
