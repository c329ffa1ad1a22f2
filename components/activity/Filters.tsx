import { ListFilter, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Field } from '@/components/ui/Field';
import { term } from '@/components/ui/format';
import { Verb } from '@/lib/action/action';
import { t } from '@/lib/language/messages';
import { Filter } from '@/lib/receipts/filter';

const MAX_LENGTH = 200;
const DECISIONS = Filter.shape.decision.unwrap().options;

/** The instant at which a local day starts, `later` days on. */
function startOf(day: string, later: number): string {
  const date = new Date(`${day}T00:00`);
  date.setDate(date.getDate() + later);
  return /^\d{4}-/.test(day) ? date.toISOString() : '';
}

/** The Swedish form of a date is the one that a date field takes. */
const dayOf = (instant: string | undefined, ms: number): string =>
  instant ? new Date(Date.parse(instant) + ms).toLocaleDateString('sv') : '';

interface Props {
  filter: Filter;
  onChange: (filter: Filter) => void;
}

export function Filters({ filter, onChange }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  // A date field keeps a half-typed date to itself, so clearing has to replace it.
  const [clearings, setClearings] = useState(0);
  function set(name: keyof Filter, value: string): void {
    const entries = Object.entries({ ...filter, [name]: value }).filter(([, each]) => each);
    onChange(Filter.safeParse(Object.fromEntries(entries)).data ?? filter);
  }
  const typed = (name: 'text' | 'site' | 'delegation'): object => ({
    value: filter[name] ?? '',
    maxLength: MAX_LENGTH,
    onChange: ({ target }: { target: HTMLInputElement }) => set(name, target.value),
  });
  const choice = (label: string, name: 'verb' | 'decision', options: string[]): ReactNode => (
    <label className="block text-xs font-medium">
      {label}
      <select
        value={filter[name] ?? ''}
        onChange={({ target }) => set(name, target.value)}
        className="field mt-1 block h-8 w-full text-sm font-normal"
      >
        <option value="">{t('any')}</option>
        {options.map((option) => (
          <option key={option} value={option}>
            {term(option)}
          </option>
        ))}
      </select>
    </label>
  );
  const { run, decision, verb, site, delegation, from, before } = filter;
  const active = [
    run && t('one run'),
    decision && term(decision),
    verb && term(verb),
    site,
    delegation,
    (from ?? before) && t('dates'),
  ].filter(Boolean);
  return (
    <div role="search" className="space-y-2">
      <div className="flex gap-1.5">
        <input
          type="search"
          aria-label={t('Search receipts')}
          placeholder={t('Search')}
          className="field h-8 min-w-0 flex-1"
          {...typed('text')}
        />
        <Button aria-expanded={open} onClick={() => setOpen(!open)}>
          <ListFilter />
          {t('Filter')}
        </Button>
      </div>
      {open && (
        <div key={clearings} className="box grid grid-cols-2 gap-2 p-2 min-[34rem]:grid-cols-3">
          {choice(t('Decision'), 'decision', DECISIONS)}
          {choice(t('Verb'), 'verb', Verb.options.toSorted())}
          <Field label={t('Site')} {...typed('site')} />
          <Field label={t('Delegation')} {...typed('delegation')} />
          <Field
            label={t('From')}
            type="date"
            defaultValue={dayOf(from, 0)}
            onChange={({ target }) => set('from', startOf(target.value, 0))}
          />
          <Field
            label={t('To @@date')}
            type="date"
            defaultValue={dayOf(before, -1)}
            onChange={({ target }) => set('before', startOf(target.value, 1))}
          />
        </div>
      )}
      {active.length > 0 && (
        <div className="flex items-center justify-between gap-2 text-xs text-muted">
          <p>{t('Only: {filters}', { filters: active.join(' · ') })}</p>
          <Button
            small
            look="quiet"
            onClick={() => {
              onChange({});
              setClearings(clearings + 1);
            }}
          >
            <X />
            {t('Clear')}
          </Button>
        </div>
      )}
    </div>
  );
}
