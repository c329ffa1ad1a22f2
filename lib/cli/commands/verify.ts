import { createReadStream } from 'node:fs';
import { text } from 'node:stream/consumers';
import type { Command } from 'commander';
import { neutralise } from '@/lib/cli/check/table';
import { CliError } from '@/lib/cli/errors';
import { messageOf } from '@/lib/messages/errors';
import { describeFault, describeIntact } from '@/lib/receipts/findings';
import { MAX_KEY_BYTES, readPublicKey } from '@/lib/receipts/public-key';
import { verify } from '@/lib/receipts/verify';

const unreadable =
  (path: string) =>
  (error: unknown): never => {
    throw new CliError(`${path}: ${messageOf(error)}.`);
  };

const readKey = (path: string): Promise<string> =>
  text(createReadStream(path, { end: MAX_KEY_BYTES }))
    .then(readPublicKey)
    .catch(unreadable(path));

async function run(file: string, options: { key?: string }): Promise<void> {
  const key = options.key === undefined ? undefined : await readKey(options.key);
  const finding = await verify(file === '-' ? process.stdin : createReadStream(file), { key }).catch(
    unreadable(file),
  );
  if (finding.fault) throw new CliError(`${file}: ${neutralise(describeFault(finding.fault))}`, 1);
  const signer = key
    ? 'It is signed by the key given.'
    : `It is signed by ${finding.checkpoint.key}. Give --key to check that this is the signer you expect.`;
  console.log([...describeIntact(finding), signer].map(neutralise).join('\n'));
}

export function addVerifyCommand(program: Command): void {
  program
    .command('verify')
    .description('check an export or a backup, and name the first bad receipt')
    .argument('<file>', 'JSON Lines from "ambit export" or the panel; "-" for standard input')
    .option('--key <file>', 'the public key that must have signed it')
    .action(run);
}
