import { useState, type ReactNode } from 'react';
import { attempt } from '@/components/state/failure';
import { request } from '@/components/state/request';
import { Button } from '@/components/ui/Button';
import { Field } from '@/components/ui/Field';
import { t } from '@/lib/language/messages';
import { FIELDS, siteFrom, type Typed } from './own-site';

export function ChatSiteForm({ onDone }: { onDone: () => void }): ReactNode {
  const [typed, setTyped] = useState<Typed>({ composer: 'textarea' });
  async function save(): Promise<void> {
    for (const key of ['composer', 'send_buttons', 'replies'] as const) {
      const selector = typed[key]?.trim();
      if (selector && !CSS.supports(`selector(:is(${selector}))`))
        throw new Error(t('{field}: that is not a selector.', { field: FIELDS[key][0] }));
    }
    await request('saveChatSite', { site: siteFrom(typed) });
    onDone();
  }
  return (
    <form
      className="space-y-2"
      onSubmit={(event) => {
        event.preventDefault();
        void attempt(save);
      }}
    >
      {(Object.keys(FIELDS) as (keyof Typed)[]).map((key) => (
        <Field
          key={key}
          label={FIELDS[key][0]}
          placeholder={FIELDS[key][1]}
          required={key === 'address' || key === 'composer'}
          spellCheck={false}
          value={typed[key] ?? ''}
          onChange={({ target }) => setTyped({ ...typed, [key]: target.value })}
        />
      ))}
      <p className="text-xs text-muted">{t('Turns on this path run unasked, within the prompts budget.')}</p>
      <div className="flex justify-end gap-1.5">
        <Button onClick={onDone}>{t('Cancel')}</Button>
        <Button type="submit" look="primary">
          {t('Add site')}
        </Button>
      </div>
    </form>
  );
}
