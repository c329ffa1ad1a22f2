import type { ReactNode } from 'react';
import { formatDecimal } from '@/components/ui/format';
import { Section } from '@/components/ui/Section';
import { describeBudget } from '@/lib/policy/describe';
import { PRESETS } from '@/lib/policy/presets';
import { Frame } from './Frame';

/** By the path that a verdict gives each. */
const ALWAYS = {
  'composition.restricted':
    'After an agent reads a restricted site, sending data to another site asks every time.',
  'composition.confidential':
    'After it reads a confidential site, sending data asks once for each site that is new to the run. Well-known mail, bank and password sites are confidential unless you say otherwise.',
  'composition.credential': 'After it creates a credential, sending data asks once for each other site.',
  'composition.code': 'After it writes code, running code asks.',
  'composition.secret': 'A secret that leaves for another site asks.',
  ceiling: 'Critical actions, such as deleting an account, need two people.',
};

export function BuiltIn(): ReactNode {
  const { description, budgets } = PRESETS.balanced;
  return (
    <Frame title="Built in">
      <Section title="Where no envelope applies" hint="To change it, add an envelope for every site.">
        <div data-rule="extends" tabIndex={-1}>
          <p>{description} Payments and changes to access need step-up.</p>
          <ul className="mt-1 list-disc pl-4 text-xs text-muted">
            {budgets.map((budget) => (
              <li key={budget.counts}>{formatDecimal(describeBudget(budget))}</li>
            ))}
          </ul>
        </div>
      </Section>
      <Section title="Everywhere" hint="No envelope or grant lifts these.">
        {Object.entries(ALWAYS).map(([path, text]) => (
          <p key={path} data-rule={path} tabIndex={-1}>
            {text}
          </p>
        ))}
      </Section>
    </Frame>
  );
}
