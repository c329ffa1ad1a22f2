import { type ReactNode, useState } from 'react';
import { Choice, TextField } from '@/components/sites/form/fields';
import { t } from '@/lib/language/messages';

interface Props {
  connected: string[];
  value: string;
  onChange: (name: string) => void;
}

export function AgentPicker({ connected, value, onChange }: Props): ReactNode {
  // An MCP client connects only at its first use of the browser, which is after it has been given its task.
  const [typing, setTyping] = useState(false);
  if (typing || connected.length === 0) {
    const hint = t(
      'For a named agent, type @ and its name. Any unnamed one that connects next is bound too.',
    );
    return <TextField label={t('Agent')} path="agent" hint={hint} value={value} onChange={onChange} />;
  }
  const options = [...new Set([...connected, value])];
  const other = { label: t('One that is not connected…'), onChoose: () => setTyping(true) };
  return (
    <Choice
      label={t('Agent')}
      value={value}
      options={options}
      describe={String}
      none={other}
      onChange={onChange}
    />
  );
}
