import type { Command } from 'commander';
import { readRows } from '@/lib/cli/check/read-rows';
import { replay, type Result } from '@/lib/cli/check/replay';
import { neutralise, tableOf } from '@/lib/cli/check/table';
import { readEnvelopeFiles } from '@/lib/cli/envelope-files';
import { print } from '@/lib/cli/output';

interface Options {
  envelope?: string[];
  each?: true;
  packs: boolean;
  confirmed?: true;
  json?: true;
}

async function* linesOf(results: AsyncIterable<Result>, json: boolean): AsyncGenerator<string> {
  const all: Result[] = [];
  for await (const result of results) {
    if (json) yield `${neutralise(JSON.stringify(result))}\n`;
    else all.push(result);
  }
  if (!json) yield `${tableOf(all).join('\n')}\n`;
}

async function run(file: string, { envelope = [], each, packs, confirmed, json }: Options): Promise<void> {
  const envelopes = await readEnvelopeFiles(envelope);
  const rows = await readRows(file);
  if (rows.length === 0) console.error(`${file}: it holds no requests.`);
  const results = replay(rows, { envelopes, packs, each: !!each, confirmed: !!confirmed });
  await print(linesOf(results, !!json));
}

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('judge recorded requests, sending nothing')
    .argument('<file>', 'a HAR file, or JSON Lines with one request or tool call a line')
    .option('--envelope <file>', 'an envelope to apply (repeatable)', (file, files: string[] = []) => [
      ...files,
      file,
    ])
    .option('--each', 'judge every row alone, with no budgets spent and no history')
    .option('--no-packs', 'use no knowledge of particular applications')
    .option('--confirmed', 'take every request shape as confirmed by the person')
    .option('--json', 'print one JSON object a row')
    .action(run);
}
