import { Moon } from 'lucide-react';
import { useState, type ChangeEvent, type ReactNode, type SubmitEvent } from 'react';
import { verbLabel } from '@/components/sites/words';
import { messageOf } from '@/components/state/failure';
import { send } from '@/components/state/request';
import { Button } from '@/components/ui/Button';
import { Menu } from '@/components/ui/Choice';
import { Dialog } from '@/components/ui/Dialog';
import { Field } from '@/components/ui/Field';
import { Lines } from '@/components/ui/Lines';
import type { Verb } from '@/lib/action/action';

import { t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';
import { describeGrant } from '@/lib/policy/grant';
import { advanceGrant } from '@/lib/policy/grant-options';
import { type Advance, type AdvanceDraft, readAdvance } from './advance';
import { CLOCK_LIFETIMES } from './lifetimes';

/** No condition can bound a change of access, so none is offered. */
const VERBS: Verb[] = ['communicate', 'publish', 'delete', 'execute', 'schedule', 'transact'];

function previewOf(draft: AdvanceDraft): { advance?: Advance; lines: string[] } {
  try {
    const advance = readAdvance(draft);
    const { sites, permissions, lifetime } = advance;
    const grants = permissions.map(({ verb, when }) =>
      advanceGrant({ sites, verbs: [verb], when }, lifetime, 0),
    );
    return { advance, lines: grants.map((grant) => worded(`${describeGrant(grant)}.`)) };
  } catch (error) {
    return { lines: [messageOf(error)] };
  }
}

export function AdvanceDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [draft, setDraft] = useState<AdvanceDraft>({
    sites: '',
    verbs: [],
    domains: '',
    amount: '',
    lifetime: '1h',
  });
  const { verbs } = draft;
  const { advance, lines } = previewOf(draft);
  const bound = (name: 'sites' | 'domains' | 'amount'): object => ({
    value: draft[name],
    maxLength: 1000,
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) => setDraft({ ...draft, [name]: target.value }),
  });
  const toggle = (verb: Verb): void =>
    setDraft({ ...draft, verbs: VERBS.filter((each) => verbs.includes(each) !== (each === verb)) });
  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (advance && (await send('authorise', advance))) onClose();
  }
  return (
    <Dialog title={t('Authorise a run in advance')} icon={Moon} tone="accent" onCancel={onClose}>
      <form onSubmit={(event) => void save(event)} className="space-y-3">
        <Field label={t('Sites')} placeholder="mail.example.com" {...bound('sites')} />
        <fieldset className="grid grid-cols-[auto_auto] gap-x-2">
          <legend className="text-xs font-medium">{t('Without asking')}</legend>
          {VERBS.map((verb) => (
            <label key={verb} className="flex cursor-pointer gap-1.5 pt-1.5">
              <input
                type="checkbox"
                checked={verbs.includes(verb)}
                onChange={() => toggle(verb)}
                className="h-lh shrink-0 accent-accent"
              />
              {verbLabel(verb)}
            </label>
          ))}
        </fieldset>
        {verbs.includes('communicate') && (
          <Field
            label={t('Only to these domains (optional)')}
            placeholder="example.com"
            {...bound('domains')}
          />
        )}
        {verbs.includes('transact') && (
          <Field label={t('Most for one payment')} placeholder="20 USD" {...bound('amount')} />
        )}
        <Menu
          label={t('For @@how long')}
          options={CLOCK_LIFETIMES}
          value={draft.lifetime}
          onChange={(lifetime) => setDraft({ ...draft, lifetime })}
        />
        <div role="status" className={`rounded-md bg-sunken px-2 py-1.5 ${advance ? '' : 'text-muted'}`}>
          <Lines texts={lines} />
        </div>
        <p className="text-xs text-muted">
          {t(
            'Budgets and refusals still apply. A limit on domains or amounts works once you have approved one such request, or where a site pack describes it.',
          )}
        </p>
        <div className="flex justify-end gap-1.5">
          <Button onClick={onClose}>{t('Cancel')}</Button>
          <Button type="submit" look="primary" disabled={!advance}>
            {t('Authorise')}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
