import { type ReactNode, useEffect, useState } from 'react';
import { Menu } from '@/components/ui/Choice';
import { CopyLine } from '@/components/ui/CopyLine';
import { Field } from '@/components/ui/Field';
import { readAgentName } from '@/lib/delegation/agent-names';
import { t } from '@/lib/language/messages';
import { type AgentSetups, agentSetups, type Setup } from '@/lib/messages/agent-setups';

interface Props {
  endpoint: string;
  setup: Setup;
  /** The other ways to connect, for the same agent's address. */
  others: (endpoint: string) => ReactNode;
}

/** One MCP client's configuration, with the browser server and Ambit's own, for the agent that the person names. */
export function McpSetups({ endpoint, setup, others }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  const [client, setClient] = useState('Claude Code');
  const [made, setMade] = useState<AgentSetups | null>(null);
  const name = readAgentName(typed);
  const invalid = name === null && typed.trim() !== '';
  useEffect(() => {
    let current = true;
    void agentSetups(endpoint, setup, name).then((setups) => current && setMade(setups));
    return () => void (current = false);
  }, [endpoint, setup, name]);
  const chosen = made?.clients.find((each) => each.client === client);
  if (!made || !chosen) return null;
  return (
    <>
      <div className="space-y-2">
        <div className="grid grid-cols-2 items-end gap-2">
          <Menu
            label={t('MCP client')}
            options={Object.fromEntries(made.clients.map((each) => [each.client, each.client]))}
            value={client}
            onChange={setClient}
          />
          <Field
            label={t('Agent’s name')}
            placeholder={t('Optional')}
            value={typed}
            aria-invalid={invalid}
            onChange={({ target }) => setTyped(target.value)}
          />
        </div>
        {invalid ? (
          <p role="alert" className="text-xs text-danger">
            {t('A name is up to 32 letters from a to z, digits, hyphens and underscores.')}
          </p>
        ) : (
          <>
            <p className="text-xs text-muted">
              {chosen.file ? t('Add this to {file}.', { file: chosen.file }) : t('Run both in a terminal.')}{' '}
              {name === null
                ? t('With a name, an agent has its own cards, receipts and delegations.')
                : t('Give it to this agent alone: its address holds the key to its name.')}
            </p>
            {chosen.lines.map((line, at) => (
              <CopyLine
                key={line}
                name={t('line {number} for {client}', { number: at + 1, client })}
                text={line}
              />
            ))}
          </>
        )}
      </div>
      {!invalid && others(made.endpoint)}
    </>
  );
}
