import type { ReactNode } from 'react';
import { formatList, words } from '@/components/ui/format';
import { Untrusted, UntrustedBlock } from '@/components/ui/Untrusted';
import type { Delegation } from '@/lib/delegation/delegation';
import type { DelegationRecord } from '@/lib/delegation/record';
import { type Term, TERMS, valuesOf } from '@/lib/delegation/terms';
import { t } from '@/lib/language/messages';
import { translationOf, worded } from '@/lib/language/worded';
import { LossPicture } from './LossPicture';
import { isCounted, valueName } from './words';

const GATED = TERMS.filter(({ field, path }) =>
  field === 'budget' ? isCounted(path.split('.')[1]!, 'agent') : field === 'authority' || field === 'risk',
);

/** English keeps a verb as a delegation's file spells it. */
const verbName = (verb: string): string => translationOf(words(verb), 'term')?.text ?? verb;

export function Terms({
  envelope,
  terms = TERMS,
}: {
  envelope: Delegation;
  terms?: readonly Term[];
}): ReactNode {
  return (
    <dl className="grid grid-cols-[6.5rem_minmax(0,1fr)] gap-x-2 gap-y-1 text-xs">
      {terms.flatMap((term) => {
        const values = valuesOf(envelope, term).map(valueName);
        if (values.length === 0) return [];
        return [
          <dt key={term.label} className="text-muted">
            {worded(term.label, 'label')}
          </dt>,
          <dd key={term.path}>
            <Untrusted
              text={
                term.free
                  ? values.join('; ')
                  : formatList(term.path.endsWith('actions') ? values.map(verbName) : values)
              }
              limit={2000}
            />
          </dd>,
        ];
      })}
    </dl>
  );
}

/** What the delegate gets, beside what that loses. */
export function Handover({ record }: { record: DelegationRecord }): ReactNode {
  const { envelope, target, prompt, loss } = record;
  const chat = target.kind === 'chat';
  const title = chat ? t('Prompt') : t('What the gate enforces');
  const turns = prompt.length > 1 ? ` ${t('in {count} turns', { count: prompt.length })}` : '';
  return (
    <div className="grid gap-4 min-[36rem]:grid-cols-2 min-[36rem]:gap-3">
      <section aria-label={t('Loss')} className="flex min-w-0 flex-col min-[36rem]:order-last">
        <h2 className="mb-2 font-semibold">{t('Loss')}</h2>
        <div className="box flex-1 px-3 py-2.5">
          {loss.rendered && <LossPicture report={loss.rendered} />}
        </div>
      </section>
      <section aria-label={title} className="flex min-w-0 flex-col">
        <div className="mb-2 flex items-baseline justify-between">
          <h2 className="font-semibold">{title}</h2>
          {chat && (
            <p className="text-xs text-muted">
              {t('{count, plural, one {# character} other {# characters}}', {
                count: prompt.join('').length,
              })}
              {turns}
            </p>
          )}
        </div>
        {chat ? (
          <div className="relative min-h-56 flex-1 *:absolute *:inset-0 *:max-h-none *:rounded-lg *:border">
            <UntrustedBlock code label={t('Text of the prompt')} text={prompt.join('\n\n')} />
          </div>
        ) : (
          <div className="box flex-1 px-3 py-2.5">
            <Terms envelope={envelope} terms={GATED} />
          </div>
        )}
      </section>
    </div>
  );
}
