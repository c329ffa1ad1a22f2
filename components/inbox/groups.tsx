import { Layers } from 'lucide-react';
import { createContext, use, useEffect, useMemo, useState, type ReactNode } from 'react';
import { send } from '@/components/state/request';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { Facts } from '@/components/ui/Facts';
import { rich } from '@/components/ui/rich';
import { Untrusted } from '@/components/ui/Untrusted';
import { t } from '@/lib/language/messages';
import { groupOf } from '@/lib/messages/terms';
import type { Ticket } from '@/lib/messages/ticket';
import { Undo } from './context';
import { Effects } from './effects/Effects';
import { unsettle, useSteady } from './steadiness';
import { Summary } from './Summary';

const DIALOG = 'group';

const Groups = createContext<{ groups: Map<string, Ticket[]>; review: (group: Ticket[]) => void } | null>(
  null,
);

function groupsOf(tickets: Ticket[]): Map<string, Ticket[]> {
  const groups = new Map<string, Ticket[]>();
  for (const ticket of tickets) {
    const key = groupOf(ticket);
    if (key !== null) groups.set(key, [...(groups.get(key) ?? []), ticket]);
  }
  return groups;
}

/** Shows the group as it was when opened, so a request that arrives later is never part of the answer. */
function GroupDialog({ group, onClose }: { group: Ticket[]; onClose: () => void }): ReactNode {
  const [left, setLeft] = useState<string[]>([]);
  const steady = useSteady(DIALOG);
  useEffect(() => unsettle(DIALOG), []);
  const chosen = group.filter(({ id }) => !left.includes(id));
  const disabled = !steady || chosen.length === 0;
  function approve(): void {
    onClose();
    void send('approveGroup', { tickets: chosen.map(({ id, digest }) => ({ ticket: id, digest })) });
  }
  function deny(): void {
    onClose();
    void send('deny', { tickets: chosen.map(({ id }) => id) });
  }
  return (
    <Dialog
      title={t('{count} similar requests', { count: group.length })}
      icon={Layers}
      tone="accent"
      onCancel={onClose}
    >
      <p className="text-xs text-muted">
        {rich('On {site}. Your answer covers the ticked ones, and no others.', {
          site: <Untrusted text={group[0]!.action.site} />,
        })}
      </p>
      <ul className="relative -mx-3 max-h-[calc(100dvh-18.5rem)] divide-y overflow-y-auto border-y">
        {group.map((ticket) => (
          <li key={ticket.id} className="space-y-1 px-3 py-2">
            <label className="flex cursor-pointer gap-2 font-medium">
              <input
                type="checkbox"
                checked={!left.includes(ticket.id)}
                onChange={({ target }) =>
                  setLeft(target.checked ? left.filter((id) => id !== ticket.id) : [...left, ticket.id])
                }
                className="h-lh shrink-0 accent-accent"
              />
              <span className="min-w-0 flex-1 overflow-y-clip">
                <Summary action={ticket.action} />
              </span>
              <span className="shrink-0 text-xs/(--text-sm--line-height) font-normal text-muted">
                {ticket.id}
              </span>
            </label>
            <Facts>
              <Effects ticket={ticket} />
              <Undo ticket={ticket} />
            </Facts>
          </li>
        ))}
      </ul>
      <div className="flex gap-1.5">
        <Button look="primary" disabled={disabled} onClick={approve}>
          {t('Approve {count}', { count: chosen.length })}
        </Button>
        <Button disabled={disabled} onClick={deny}>
          {t('Deny {count}', { count: chosen.length })}
        </Button>
        <Button look="quiet" className="ml-auto" onClick={onClose}>
          {t('Cancel')}
        </Button>
      </div>
    </Dialog>
  );
}

/** Cards keep their places, since gathering similar ones in the list would move them under the pointer. */
export function GroupsProvider({ tickets, children }: { tickets: Ticket[]; children: ReactNode }): ReactNode {
  const [reviewed, review] = useState<Ticket[] | null>(null);
  const value = useMemo(() => ({ groups: groupsOf(tickets), review }), [tickets]);
  return (
    <Groups value={value}>
      {children}
      {reviewed && <GroupDialog group={reviewed} onClose={() => review(null)} />}
    </Groups>
  );
}

export function Similar({ ticket }: { ticket: Ticket }): ReactNode {
  const { groups, review } = use(Groups)!;
  const group = groups.get(groupOf(ticket) ?? '') ?? [];
  if (group.length < 2) return null;
  return (
    <button
      type="button"
      aria-keyshortcuts="g"
      onClick={() => review(group)}
      className="-my-1 flex h-6 cursor-pointer items-center gap-1 px-1 font-medium whitespace-nowrap underline underline-offset-2"
    >
      <Layers />
      {t('{count} similar', { count: group.length })}
    </button>
  );
}
