import { useLiveQuery } from 'dexie-react-hooks';
import { Info } from 'lucide-react';
import type { ReactNode } from 'react';
import { Grants } from '@/components/grants/Grants';
import { Badge } from '@/components/ui/Badge';
import { Notice } from '@/components/ui/Notice';
import { Worded } from '@/components/ui/Worded';
import { t } from '@/lib/language/messages';
import { storedEnvelopes, waitingEnvelopes } from '@/lib/ledger/queries';
import { BuiltIn } from './BuiltIn';
import { Editor } from './Editor';
import { Frame } from './Frame';
import { Import } from './Import';
import { Overview } from './Overview';
import { Review } from './Review';
import { useViews } from './view';
import { useRuleLinks } from './wanted-rule';

export function WaitingEnvelopesCount(): ReactNode {
  const count = useLiveQuery(() => waitingEnvelopes().catch(() => []))?.length;
  if (!count) return null;
  return (
    <Badge tone="grave">
      {count}
      <span className="sr-only"> {t('waiting')}</span>
    </Badge>
  );
}

export function Sites(): ReactNode {
  const stored = useLiveQuery(storedEnvelopes);
  const views = useViews();
  useRuleLinks(stored);
  if (!stored) return null;
  const view = views.at(-1);
  const key = views.length;
  switch (view?.type) {
    case undefined:
      return <Overview stored={stored} />;
    case 'edit':
      return <Editor key={key} view={view} stored={stored} />;
    case 'import':
      return <Import key={key} view={view} stored={stored} />;
    case 'review':
      return <Review key={key} view={view} />;
    case 'built-in':
      return <BuiltIn key={key} />;
    case 'elsewhere':
      return (
        <Frame key={key} title={view.rule.envelope ?? t('Grant')}>
          <Notice tone="plain" icon={Info} role="status">
            <Worded text={`${view.rule.text}.`} limit={600} />{' '}
            {view.rule.envelope === null
              ? t('If it is not listed below, it has ended.')
              : t('No saved envelope has this name: it was renamed or deleted, or still waits for step-up.')}
          </Notice>
          {view.rule.envelope === null ? <Grants /> : <Overview stored={stored} />}
        </Frame>
      );
  }
}
