import type { ReactNode } from 'react';
import { Choice, TextField } from '@/components/sites/form/fields';
import { t } from '@/lib/language/messages';

interface Props {
  connected: string[];
  value: string;
  onChange: (name: string) => void;
}

export function AgentPicker({ connected, value, onChange }: Props): ReactNode {
  if (connected.length === 0) {
    const hint = t(
      'No agent is connected. For a named agent, type @ and its name. Any unnamed one that connects next is bound too.',
    );
    return <TextField label={t('Agent')} path="agent" hint={hint} value={value} onChange={onChange} />;
  }
  const options = [...new Set([...connected, value])];
  return <Choice label={t('Agent')} value={value} options={options} describe={String} onChange={onChange} />;
}
