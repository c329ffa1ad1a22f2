import { useLiveQuery } from 'dexie-react-hooks';
import type { ReactNode } from 'react';
import { Frame } from '@/components/sites/Frame';
import { t } from '@/lib/language/messages';
import { storedDelegations } from '@/lib/ledger/queries';
import { Compose } from './compose/Compose';
import { Import } from './compose/Import';
import { Follow } from './follow/Follow';
import { Overview } from './Overview';
import { Templates } from './Templates';
import { showList, useView } from './view';

export function Delegate(): ReactNode {
  const records = useLiveQuery(storedDelegations);
  const view = useView();
  if (!records) return null;
  switch (view.type) {
    case 'list':
      return <Overview records={records} />;
    case 'templates':
      return (
        <Frame title={t('New delegation')} onBack={showList}>
          <Templates />
        </Frame>
      );
    case 'import':
      return <Import text={view.text} records={records} />;
    case 'compose':
      return <Compose draft={view.draft} records={records} />;
    case 'follow': {
      const record = records.find(({ id }) => id === view.id);
      return record ? (
        <Follow key={record.id} record={record} records={records} />
      ) : (
        <Overview records={records} />
      );
    }
  }
}
