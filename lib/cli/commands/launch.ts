import { resolve } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { defaultProfile } from '@/lib/cli/browser/profile';
import { readEnvelopeFiles } from '@/lib/cli/envelope-files';
import { CliError } from '@/lib/cli/errors';
import { hasDebuggingPort, launch } from '@/lib/cli/launch';
import { describeSetups, parseAgentName } from '@/lib/cli/mcp/setup';

const DEFAULT_PORT = 9333;

/** Browser flags that would undo the launcher's own, each with what to do instead. */
const RESERVED_FLAGS: [RegExp, string][] = [
  [/^--?user-data-dir\b/, 'Use --profile.'],
  [/^--?headless\b/, 'Put --headless before the "--".'],
  [/^--?(incognito|guest|disable-extensions)$/, 'Ambit would not run.'],
  [/^(?!-)/, 'Only browser flags may follow "--", each as --name or --name=value.'],
];

interface Options {
  port: number;
  profile: string;
  headless?: true;
  browser?: string;
  envelope?: string[];
  agent?: string[];
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535)
    throw new InvalidArgumentError('A port is a whole number from 1 to 65535, or 0 for any free one.');
  return Number(text);
}

function hasDisplay(): boolean {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  return ['darwin', 'win32'].includes(process.platform) || Boolean(DISPLAY || WAYLAND_DISPLAY);
}

function greeting(endpoint: string, profile: string, setups: string[]): string {
  return `Ambit is guarding a browser. Agents connect to ${endpoint}
Profile: ${profile}

  Playwright MCP       npx @playwright/mcp@latest --cdp-endpoint ${endpoint}
  Chrome DevTools MCP  npx chrome-devtools-mcp@latest --browserUrl ${endpoint}
  Playwright script    const browser = await chromium.connectOverCDP('${endpoint}');

${setups.join('\n\n')}

Press Ctrl+C to stop the browser.`;
}

async function run(flags: string[], options: Options): Promise<void> {
  for (const flag of flags) {
    const advice = RESERVED_FLAGS.find(([pattern]) => pattern.test(flag))?.[1];
    if (advice) throw new CliError(`${JSON.stringify(flag)} cannot be passed to the browser. ${advice}`);
  }
  if (options.profile.trim() === '') throw new CliError('--profile needs the path of a folder.');
  const profile = resolve(options.profile);
  const headless = options.headless ?? !hasDisplay();
  const envelopes = await readEnvelopeFiles(options.envelope ?? []);
  const sealed = await launch({ ...options, profile, headless, flags, envelopes });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => void sealed.close());

  if (headless && !options.headless)
    console.error(
      'There is no display, so the browser runs headless. To see Ambit at work, run "npm run demo".',
    );
  if (headless) console.error('Nobody can answer in a headless browser: what would need approval is denied.');
  if (hasDebuggingPort(flags))
    console.error(
      'Warning: through --remote-debugging-port, any local program can approve its own requests.',
    );
  for (const name of sealed.waitingEnvelopes)
    console.error(
      `The envelope ${JSON.stringify(name)} waits for your step-up on the panel's Sites screen, since it would allow more. Until then only its restrictions apply.`,
    );
  const setups = (options.agent ?? [null]).map((name) => describeSetups(sealed.endpoint, sealed.setup, name));
  console.log(greeting(sealed.endpoint, profile, await Promise.all(setups)));
  if ((await sealed.closed) === 'exited') console.error('The browser has exited.');
}

export function addLaunchCommand(program: Command): void {
  program
    .command('launch')
    .description('start the sealed browser, and an endpoint for agents')
    .usage('[options] [-- browser flags]')
    .argument('[flags...]', 'flags for the browser, after "--"')
    .option('--port <number>', 'the port that agents connect to', parsePort, DEFAULT_PORT)
    .option('--profile <dir>', "the browser's profile, which holds sign-ins and receipts", defaultProfile())
    .option('--headless', 'run with no window')
    .option('--browser <path>', 'a Chromium-family browser (default: $AMBIT_BROWSER, or an installed one)')
    .option(
      '--envelope <file>',
      'an envelope to save in the profile; can be repeated',
      (file, files: string[] = []) => [...files, file],
    )
    .option(
      '--agent <name>',
      "print this named agent's set-up for MCP clients; can be repeated",
      (name, names: string[] = []) => [...names, parseAgentName(name)],
    )
    .action(run);
}
