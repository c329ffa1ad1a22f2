import { z } from 'zod';
import type { Status } from './status';

export type Setup = NonNullable<NonNullable<Status['sealed']>['setup']>;

const KEY_BYTES = 12;

/** A named agent's part of the endpoint. Its key keeps an agent from connecting under any other name. */
export async function agentPath(secret: string, name: string): Promise<string> {
  const encoder = new TextEncoder();
  const hmac = { name: 'HMAC', hash: 'SHA-256' };
  const key = await crypto.subtle.importKey('raw', encoder.encode(secret), hmac, false, ['sign']);
  const signed = new Uint8Array(await crypto.subtle.sign('HMAC', key, encoder.encode(name)), 0, KEY_BYTES);
  return `/agents/${name}/${z.util.uint8ArrayToHex(signed)}`;
}

/** For a POSIX shell or, on Windows, PowerShell, which takes curled quotes for plain ones and `--` for its own. */
function quoted(word: string, windows: boolean): string {
  if (/^[\w./:-][\w@./:-]*$/.test(word) && !(windows && word === '--')) return word;
  return `'${windows ? word.replace(/['‘’‚‛]/g, '$&$&') : word.replaceAll("'", `'\\''`)}'`;
}

export interface ClientSetup {
  client: string;
  /** A file's name, or `null` for commands to run. */
  file: string | null;
  lines: string[];
}

export interface AgentSetups {
  endpoint: string;
  clients: ClientSetup[];
}

/** Each MCP client's configuration for one agent: the browser server and Ambit's own, as one identity. */
export async function agentSetups(plain: string, setup: Setup, name: string | null): Promise<AgentSetups> {
  const { command, profile, secret, windows } = setup;
  const endpoint = name === null ? plain : plain + (await agentPath(secret, name));
  const commands = Object.entries({
    // On Windows npx is a batch file, which a client cannot start by itself.
    browser: [...(windows ? ['cmd', '/c'] : []), 'npx', '@playwright/mcp@latest', '--cdp-endpoint', endpoint],
    ambit: [...command, 'mcp', '--profile', profile, ...(name === null ? [] : ['--agent', name])],
  });
  const json = (key: string, more = {}): string[] => {
    const servers = commands.map(
      ([server, [command, ...args]]) => [server, { ...more, command, args }] as const,
    );
    // One line, with spaces at which it can wrap.
    const indented = JSON.stringify({ [key]: Object.fromEntries(servers) }, null, 1);
    return [indented.replace(/,\n */g, ', ').replace(/\n */g, '')];
  };
  const shell = (program: string): string[] =>
    commands.map(([server, words]) =>
      [program, 'mcp', 'add', server, '--', ...words].map((word) => quoted(word, windows)).join(' '),
    );
  return {
    endpoint,
    clients: [
      { client: 'Claude Code', file: null, lines: shell('claude') },
      { client: 'Codex', file: null, lines: shell('codex') },
      { client: 'Claude Desktop', file: 'claude_desktop_config.json', lines: json('mcpServers') },
      { client: 'Cursor', file: '.cursor/mcp.json', lines: json('mcpServers') },
      { client: 'Gemini CLI', file: '.gemini/settings.json', lines: json('mcpServers') },
      { client: 'VS Code', file: '.vscode/mcp.json', lines: json('servers', { type: 'stdio' }) },
    ],
  };
}
