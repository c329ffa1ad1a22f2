import type { ReactNode } from 'react';
import { formatDecimal } from '@/components/ui/format';
import { Section } from '@/components/ui/Section';
import { t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';
import { describeBudget } from '@/lib/policy/describe';
import { PRESETS } from '@/lib/policy/presets';
import { Frame } from './Frame';

/** By the path that a verdict gives each. */
const ALWAYS = {
  'composition.restricted': t(
    'After an agent reads a restricted site, sending data to another site asks every time.',
  ),
  'composition.confidential': t(
    'After it reads a confidential site, sending data asks once for each site that is new to the run. Well-known mail, bank and password sites are confidential unless you say otherwise.',
  ),
  'composition.credential': t('After it creates a credential, sending data asks once for each other site.'),
  'composition.code': t('After it writes code, running code asks.'),
  'composition.secret': t('A secret that leaves for another site asks.'),
  ceiling: t('Critical actions, such as deleting an account, need two people.'),
};

export function BuiltIn(): ReactNode {
  const { description, budgets } = PRESETS.balanced;
  return (
    <Frame title={t('Built in')}>
      <Section
        title={t('Where no envelope applies')}
        hint={t('To change it, add an envelope for every site.')}
      >
        <div data-rule="extends" tabIndex={-1}>
          <p>
            {t('{description} Payments and changes to access need step-up.', {
              description: worded(description),
            })}
          </p>
          <ul className="mt-1 list-disc pl-4 text-xs text-muted">
            {budgets.map((budget) => (
              <li key={budget.counts}>{worded(formatDecimal(describeBudget(budget)))}</li>
            ))}
          </ul>
        </div>
        <p data-rule="files.programs" tabIndex={-1}>
          {t('Downloading a program asks.')}
        </p>
        <p data-rule="files.keys" tabIndex={-1}>
          {t('Uploading a file that is named like a key or a password store asks.')}
        </p>
      </Section>
      <Section title={t('Everywhere')} hint={t('No envelope or grant lifts these.')}>
        {Object.entries(ALWAYS).map(([path, text]) => (
          <p key={path} data-rule={path} tabIndex={-1}>
            {text}
          </p>
        ))}
      </Section>
    </Frame>
  );
}
