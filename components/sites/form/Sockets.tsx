import type { ReactNode } from 'react';
import { Section } from '@/components/ui/Section';
import { t } from '@/lib/language/messages';
import { SocketRule } from '@/lib/policy/envelope';
import { Choice } from './fields';

const WORDS: Record<SocketRule, string> = {
  allow: t('Allow, and check each message'),
  ask: t('Ask, and check each message'),
  block: t('Block'),
};

export function Sockets({
  rule = 'allow',
  onChange,
}: {
  rule: SocketRule | undefined;
  onChange: (rule: SocketRule | undefined) => void;
}): ReactNode {
  return (
    <Section
      title={t('WebSockets')}
      hint={t(
        'Sites use them for live updates and chat. Checking their messages is weaker than checking requests.',
      )}
    >
      <div data-rule="websockets" tabIndex={-1}>
        <Choice
          label={t('Connections')}
          value={rule}
          options={SocketRule.options}
          describe={(option) => WORDS[option]}
          onChange={(next) => onChange(next === 'allow' ? undefined : next)}
        />
      </div>
    </Section>
  );
}
