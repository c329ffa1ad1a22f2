import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { Verb } from '@/lib/action/action';
import { defaultProfile } from '@/lib/cli/browser/profile';
import { CliError } from '@/lib/cli/errors';
import { ledgerThrough } from '@/lib/cli/export/ledger-link';
import { findLauncher } from '@/lib/cli/export/owner-socket';
import { launch } from '@/lib/cli/launch';
import { print } from '@/lib/cli/output';
import { messageOf } from '@/lib/messages/errors';
import { EXTENSION_ID } from '@/lib/messages/extension-id';
import { exportChunks, type Format, FORMATS } from '@/lib/receipts/export';
import { Filter } from '@/lib/receipts/filter';

const OFFLINE = [
  '--disable-background-networking',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND',
];

type Options = { profile: string; format: Format; browser?: string } & Record<
  keyof Filter,
  string | undefined
>;

function filterOf({ text, site, verb, decision, delegation, from, before }: Options): Filter {
  const time = (value?: string): string | undefined => value?.replace(/^\d{4}-\d\d-\d\d$/, '$&T00:00:00Z');
  const given = { text, site, verb, decision, delegation, from: time(from), before: time(before) };
  const { data, error } = Filter.safeParse(JSON.parse(JSON.stringify(given)));
  if (data) return data;
  const name = error.issues[0]!.path.join();
  const wanted = ['from', 'before'].includes(name)
    ? 'a time in UTC, such as 2027-01-31 or 2027-01-31T09:00:00Z'
    : 'from 1 to 200 characters';
  throw new CliError(`--${name} takes ${wanted}.`);
}

function checkProfile(profile: string): void {
  if (!existsSync(profile)) throw new CliError(`There is no profile at ${profile}.`);
  const stored = join(profile, 'Default', 'IndexedDB', `chrome-extension_${EXTENSION_ID}_0`);
  // The database's name ends differently with the browser's storage engine.
  if (!['', '.indexeddb.leveldb'].some((ending) => existsSync(stored + ending)))
    throw new CliError(`${profile} is not a profile that "ambit launch" has used.`);
}

async function run(options: Options): Promise<void> {
  const profile = resolve(options.profile);
  const filter = filterOf(options);
  let launcher = await findLauncher(profile);
  let opened;
  if (!launcher) {
    checkProfile(profile);
    const { browser } = options;
    opened = await launch({
      profile,
      browser,
      port: 0,
      headless: true,
      flags: OFFLINE,
      closedToAgents: true,
    });
    launcher = await findLauncher(profile);
  }
  try {
    if (!launcher) throw new Error('The browser has exited.');
    await print(exportChunks(ledgerThrough(launcher), { format: options.format, filter }));
  } catch (error) {
    throw new CliError(`The export of ${profile} is incomplete. ${messageOf(error)}`);
  } finally {
    await opened?.close();
  }
}

export function addExportCommand(program: Command): void {
  program
    .command('export')
    .description("write a profile's receipts to standard output")
    .option('--profile <dir>', 'the profile, running or not', defaultProfile())
    .addOption(
      new Option('--format <format>', 'only jsonl can be verified')
        .choices(Object.keys(FORMATS))
        .default('jsonl'),
    )
    .option('--browser <path>', 'opens the profile if no launcher is running on it')
    .option('--text <words>', 'only actions with all these words')
    .option('--site <site>', 'only actions on a site with this in its name')
    .addOption(
      new Option('--verb <verb>', 'only actions with this verb').choices([...Verb.options, 'unknown']),
    )
    .addOption(
      new Option('--decision <decision>', 'only actions with this decision').choices(
        Filter.shape.decision.unwrap().options,
      ),
    )
    .option('--delegation <id>', 'only actions under this delegation')
    .option(
      '--from <time>',
      'only actions from this date or time, in UTC: 2027-01-31 or 2027-01-31T09:00:00Z',
    )
    .option('--before <time>', 'only actions before this date or time')
    .action(run);
}
