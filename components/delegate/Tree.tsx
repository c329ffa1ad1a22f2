import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/Badge';
import { Untrusted } from '@/components/ui/Untrusted';
import { isBinding } from '@/lib/delegation/authority';
import { OPEN } from '@/lib/delegation/lifecycle';
import { childrenOf, isStale, type DelegationRecord, type Records } from '@/lib/delegation/record';
import { t } from '@/lib/language/messages';
import { follow } from './view';
import { sentenceCase, STATE_TONES, valueName } from './words';

export function StateBadge({ record: { state } }: { record: DelegationRecord }): ReactNode {
  return <Badge tone={STATE_TONES[state]}>{sentenceCase(state)}</Badge>;
}

interface Props {
  records: Records;
  record: DelegationRecord;
  /** The id of the one that is being followed. */
  current?: string;
}

/** A delegation with its descendants under it. */
export function Tree({ records, record, current }: Props): ReactNode {
  const { id, envelope, target } = record;
  const open = OPEN.includes(record.state);
  const children = childrenOf(records, id);
  return (
    <div>
      <button
        type="button"
        aria-current={id === current}
        onClick={() => follow(id)}
        className="-mx-1.5 flex w-[calc(100%+0.75rem)] cursor-pointer items-start gap-2 rounded-md px-1.5 py-1 text-left hover:bg-sunken aria-[current=true]:bg-sunken"
      >
        <span className="min-w-0 flex-1">
          <span className="line-clamp-2 font-medium">
            <Untrusted text={envelope.task.goal} />
          </span>
          <span className="block text-xs text-muted">
            <Untrusted text={valueName(target.name)} /> · {envelope.authority.commit_class} · {id}
            {open && isStale(record) && <span className="text-warn"> · {t('stale')}</span>}
            {!open && isBinding(record) && <span className="text-warn"> · {t('agent not released')}</span>}
          </span>
        </span>
        <StateBadge record={record} />
      </button>
      {children.length > 0 && (
        <ul className="mt-0.5 border-l pl-2.5">
          {children.map((child) => (
            <li key={child.id}>
              <Tree records={records} record={child} current={current} />
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
