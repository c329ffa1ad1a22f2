import { resolve } from 'node:path';
import type { Command } from 'commander';
import { defaultProfile } from '@/lib/cli/browser/profile';
import { CliError } from '@/lib/cli/errors';
import { callLauncher } from '@/lib/cli/mcp/link';
import { parseAgentName } from '@/lib/cli/mcp/setup';

function complain(error: Error): void {
  const cause =
    error.name === 'ZodError' ? 'A line that is not a JSON-RPC 2.0 message was ignored.' : error.message;
  console.error(`ambit mcp: ${JSON.stringify(cause.slice(0, 500))}`);
}

async function run({ profile, agent }: { profile: string; agent?: string }): Promise<void> {
  if (profile.trim() === '') throw new CliError('--profile needs the path of a folder.');
  // Loaded here, so that the other commands do not wait for it.
  const [{ serveStdio }, { createServer }] = await Promise.all([
    import('@modelcontextprotocol/server/stdio'),
    import('@/lib/cli/mcp/server'),
  ]);
  serveStdio(
    () =>
      createServer((tool, input) => callLauncher(resolve(profile), { agent: agent ?? null, tool, input })),
    { onerror: complain },
  );
}

export function addMcpCommand(program: Command): void {
  program
    .command('mcp')
    .description('serve an agent its limits, tickets and delegations, by MCP on standard input and output')
    .option('--profile <dir>', 'the profile of the sealed browser', defaultProfile())
    .option('--agent <name>', 'the named agent that it serves (default: those with no name)', parseAgentName)
    .action(run);
}
