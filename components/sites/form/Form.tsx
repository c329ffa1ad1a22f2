import type { ReactNode } from 'react';
import { classLabel, decisionLabel } from '@/components/sites/words';
import { term } from '@/components/ui/format';
import { Section } from '@/components/ui/Section';
import { Switch } from '@/components/ui/Switch';
import { Domain } from '@/lib/action/action';
import { t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';
import { capitalise, DOMAIN_WORDS } from '@/lib/policy/describe';
import { Ceiling, Marking, Restriction } from '@/lib/policy/envelope';
import { PRESET_ORDER, PRESETS } from '@/lib/policy/presets';
import { Budgets } from './Budgets';
import { Composition } from './Composition';
import type { Draft } from './draft';
import { Choice, TextField } from './fields';
import { Files } from './Files';
import { Sockets } from './Sockets';
import { Rules } from './Rules';

interface Props {
  draft: Draft;
  change: (changes: Partial<Draft>) => void;
}

function RiskEnvelope({ draft, change }: Props): ReactNode {
  const own = draft.auto_up_to;
  const inherited = (domain: Domain): string =>
    domain !== 'default' && own.default ? t('As everything else') : t('As the preset');
  const set = (domain: Domain, ceiling?: (typeof Ceiling.options)[number]): void =>
    change({ auto_up_to: { ...own, [domain]: ceiling } });
  return (
    <Section title={t('Risk envelope')} hint={t('What happens to an action that no rule covers.')}>
      <div data-rule="extends" tabIndex={-1}>
        <Choice
          label={t('Preset')}
          hint={worded(PRESETS[draft.extends].description)}
          value={draft.extends}
          options={PRESET_ORDER}
          describe={(preset) => capitalise(term(preset))}
          onChange={(preset) => change({ extends: preset })}
        />
      </div>
      <div role="group" aria-label={t('Runs unasked up to')} className="space-y-1">
        <p className="text-xs font-medium">{t('Runs unasked up to')}</p>
        {Domain.options.map((domain) => (
          <div key={domain} data-rule={`auto_up_to.${domain}`} tabIndex={-1}>
            <Choice
              className="grid grid-cols-[5.75rem_minmax(0,1fr)] items-center *:mb-0 *:font-normal"
              label={capitalise(worded(DOMAIN_WORDS[domain], 'domain'))}
              value={own[domain]}
              none={{ label: inherited(domain), onChoose: () => set(domain) }}
              options={Ceiling.options}
              describe={classLabel}
              onChange={(ceiling) => set(domain, ceiling)}
            />
          </div>
        ))}
      </div>
      <div data-rule="default_decision" tabIndex={-1}>
        <Choice
          label={t('A change that no rule covers')}
          value={draft.default_decision}
          none={{
            label: t('Follows the settings above'),
            onChoose: () => change({ default_decision: undefined }),
          }}
          options={Restriction.options}
          describe={decisionLabel}
          onChange={(decision) => change({ default_decision: decision })}
        />
      </div>
    </Section>
  );
}

function Safeguards({ draft, change }: Props): ReactNode {
  return (
    <Section title={t('Safeguards')}>
      <Choice
        label={t('Sensitivity')}
        hint={t(
          'After an agent reads a confidential site, sending data to each new site asks once. After a restricted one, every time.',
        )}
        value={draft.sensitivity}
        none={{ label: t('Not marked'), onChoose: () => change({ sensitivity: undefined }) }}
        options={Marking.options}
        describe={(marking) => capitalise(term(marking))}
        onChange={(sensitivity) => change({ sensitivity })}
      />
      <TextField
        label={t('Permissions end on')}
        hint={t('A date such as 2030-01-31. Restrictions stay after it.')}
        example={t('Never')}
        path="expires"
        value={draft.expires}
        onChange={(expires) => change({ expires })}
      />
      <div>
        <Switch
          label={t('Passkey only')}
          checked={!!draft.passkey_only}
          onChange={(on) => change({ passkey_only: on || undefined })}
        />
        <p className="text-xs text-muted">{t('Step-up here does not accept a passphrase.')}</p>
      </div>
      <div>
        <Switch
          label={t('Learn from my approvals')}
          checked={!!draft.trust}
          onChange={(on) => change({ trust: on || undefined })}
        />
        <p className="text-xs text-muted">
          {t('After five approvals in a row, such a message or post runs unasked. Grave actions never do.')}
        </p>
      </div>
    </Section>
  );
}

export function Form({ draft, change, savedAs }: Props & { savedAs: string | undefined }): ReactNode {
  return (
    <>
      <div className="box space-y-2 px-3 py-2.5">
        <TextField
          label={t('Name')}
          path="name"
          example={t('The first site')}
          value={draft.name}
          onChange={(name) => change({ name })}
        />
        <TextField
          lines
          label={t('Sites')}
          path="sites"
          example="mail.example.com, *.shop.example"
          hint={t('*.shop.example includes its subdomains, and * is every site.')}
          value={draft.sites}
          onChange={(sites) => change({ sites })}
        />
      </div>
      <Rules rules={draft.rules} onChange={(rules) => change({ rules })} />
      <Budgets budgets={draft.budgets} savedAs={savedAs} onChange={(budgets) => change({ budgets })} />
      <RiskEnvelope draft={draft} change={change} />
      <Files files={draft.files} onChange={(files) => change({ files })} />
      <Sockets rule={draft.websockets} onChange={(websockets) => change({ websockets })} />
      <Composition rules={draft.composition} onChange={(composition) => change({ composition })} />
      <Safeguards draft={draft} change={change} />
    </>
  );
}
