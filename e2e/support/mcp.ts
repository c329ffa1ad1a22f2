import { fileURLToPath } from 'node:url';
import { Client, type ClientOptions } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { tempFolder } from './browser';

const pathOf = (file: string) => fileURLToPath(new URL(`../../${file}`, import.meta.url));

async function connect(script: string, args: string[], options: ClientOptions = {}) {
  const folder = tempFolder();
  const client = new Client({ name: 'ambit-tests', version: '1' }, options);
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [script, ...args],
      cwd: folder,
      env: { CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS: '1' },
      stderr: 'ignore',
    }),
  );

  /** What the model would be shown, whether the tool worked or not. */
  async function attempt(name: string, input: Record<string, unknown> = {}) {
    const { content, isError = false } = await client.callTool(
      { name, arguments: input },
      { timeout: 120_000 },
    );
    return { isError, text: content.map((part: any) => part.text ?? `[${part.type}]`).join('\n') };
  }

  return {
    client,
    /** The server's working folder. */
    folder,
    attempt,
    /** The tool's text. Throws if the tool fails. */
    async call(name: string, input: Record<string, unknown> = {}) {
      const { isError, text } = await attempt(name, input);
      if (isError) throw new Error(`${name}: ${text}`);
      return text;
    },
    close: () => client.close(),
  };
}
export type Mcp = Awaited<ReturnType<typeof connect>>;

/** The real `@playwright/mcp`. */
export function playwrightMcp(endpoint: string, args: string[] = []): Promise<Mcp> {
  return connect(pathOf('node_modules/.bin/playwright-mcp'), ['--cdp-endpoint', endpoint, ...args]);
}

/** The real `chrome-devtools-mcp`. */
export function devtoolsMcp(endpoint: string, args: string[] = []): Promise<Mcp> {
  const offline = ['--no-usage-statistics', '--no-performance-crux'];
  return connect(pathOf('node_modules/.bin/chrome-devtools-mcp'), [
    endpoint.startsWith('ws') ? '--wsEndpoint' : '--browserUrl',
    endpoint,
    ...offline,
    ...args,
  ]);
}

/** The built `ambit mcp`, with a client of the 2026-07-28 revision or, if `legacy`, of the one before it. */
export async function ambitMcp(args: string[], { legacy = false } = {}) {
  const mode = legacy ? 'legacy' : { pin: '2026-07-28' };
  const mcp = await connect(pathOf('dist/cli/ambit.js'), ['mcp', ...args], { versionNegotiation: { mode } });
  const ask = async (name: string, input?: Record<string, unknown>) =>
    JSON.parse(await mcp.call(name, input));
  return { ...mcp, ask };
}
