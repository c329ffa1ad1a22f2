import { randomBytes } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InvalidArgumentError } from 'commander';
import { AGENT_NAME_RULE, readAgentName, shownName } from '@/lib/delegation/agent-names';
import { agentSetups, type ClientSetup, type Setup } from '@/lib/messages/agent-setups';

const SECRET_FILE = 'AmbitAgentSecret';

export function parseAgentName(text: string): string {
  const name = readAgentName(text);
  if (name === null) throw new InvalidArgumentError(AGENT_NAME_RULE);
  return name;
}

/** It stays in the profile, so that a client's configuration outlives a launch. */
async function secretOf(profile: string): Promise<string> {
  const file = join(profile, SECRET_FILE);
  const kept = (await readFile(file, 'utf8').catch(() => '')).trim();
  if (/^[0-9a-f]{64}$/.test(kept)) return kept;
  const secret = randomBytes(32).toString('hex');
  await writeFile(file, secret, { mode: 0o600 });
  return secret;
}

/** Whole paths, since a client may start its servers anywhere, and without the person's PATH. */
export async function setupOf(profile: string, script: string): Promise<Setup> {
  const windows = process.platform === 'win32';
  return { command: [process.execPath, script], profile, secret: await secretOf(profile), windows };
}

/** For the terminal. Clients that take the same text share it. */
export async function describeSetups(plain: string, setup: Setup, name: string | null): Promise<string> {
  const { endpoint, clients } = await agentSetups(plain, setup, name);
  const byText = new Map<string, ClientSetup[]>();
  for (const each of clients) {
    const text = each.lines.join('\n  ');
    byText.set(text, [...(byText.get(text) ?? []), each]);
  }
  const label = ({ client, file }: ClientSetup): string => (file ? `${client} (${file})` : client);
  const heading =
    name === null
      ? "For an MCP client, the browser and Ambit's own tools. To give an agent a name, add --agent NAME."
      : `The agent ${shownName(name)} connects to ${endpoint}`;
  const blocks = [...byText].map(([text, same]) => `  ${same.map(label).join(', ')}:\n  ${text}`);
  return [heading, ...blocks].join('\n\n');
}
