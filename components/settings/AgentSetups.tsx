import type { ReactNode } from 'react';
import { useWorker } from '@/components/state/status';
import { CopyLine } from '@/components/ui/CopyLine';
import { Section } from '@/components/ui/Section';
import { t } from '@/lib/language/messages';
import { McpSetups } from './McpSetups';

export function playwrightMcpLine(endpoint: string): string {
  return `npx @playwright/mcp --cdp-endpoint ${endpoint}`;
}

function setupsFor(endpoint: string): [name: string, line: string][] {
  // Puppeteer drops the path of a browser's address, and with it the agent's name.
  const named = new URL(endpoint).pathname !== '/';
  const address = named
    ? `--wsEndpoint ${endpoint.replace('http', 'ws')}/devtools/browser`
    : `--browserUrl ${endpoint}`;
  return [
    ['Playwright MCP', playwrightMcpLine(endpoint)],
    ['Chrome DevTools MCP', `npx chrome-devtools-mcp ${address}`],
    [t('Playwright script'), `await chromium.connectOverCDP('${endpoint}')`],
  ];
}

function linesFor(endpoint: string): ReactNode {
  return setupsFor(endpoint).map(([name, line]) => (
    <div key={name}>
      <h3 className="mb-1 font-medium">{name}</h3>
      <CopyLine name={t('the set-up for {name}', { name })} text={line} />
    </div>
  ));
}

export function AgentSetups(): ReactNode {
  const endpoint = useWorker(({ status }) => status?.sealed?.endpoint);
  const setup = useWorker(({ status }) => status?.sealed?.setup);
  const everyday = useWorker(({ status }) => Boolean(status?.everyday));
  if (everyday)
    return (
      <Section
        title={t('Connect an agent')}
        hint={t(
          'An agent that is an extension in this browser needs no set-up: guard the tabs that it uses.',
        )}
      >
        <p className="text-muted">
          {t('For any other agent, run “ambit launch”. It opens a sealed browser, and prints the set-up.')}
        </p>
      </Section>
    );
  return (
    <Section
      title={t('Connect an agent')}
      hint={t('Any agent that speaks the DevTools protocol can use this address.')}
    >
      {endpoint &&
        (setup ? <McpSetups endpoint={endpoint} setup={setup} others={linesFor} /> : linesFor(endpoint))}
      {!endpoint && (
        <p className="text-muted">
          {t('The address shows here once “ambit launch” has opened the sealed browser.')}
        </p>
      )}
    </Section>
  );
}
