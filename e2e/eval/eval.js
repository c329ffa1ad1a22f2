// Scores `ambit check` on labelled rows: each row alone, site packs off, the balanced preset.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import process from 'node:process';
import { Command } from 'commander';
import { z } from 'zod';

const AMBIT = join(import.meta.dirname, '../../dist/cli/ambit.js');

const Row = z.looseObject({
  service: z.string().default('(none)'),
  effect: z.enum(['read', 'noise', 'write', 'high']),
  verbs: z.array(z.string()).default([]),
});

const program = new Command('npm run eval --')
  .argument('<file...>', 'JSON Lines rows for `ambit check`, each with an `effect`, `verbs` and a `service`')
  .option('--no-hints', 'remove the annotations of tools')
  .option('--misses', 'list every row that is judged wrongly')
  .parse();
const { hints, misses } = program.opts();

function readLabelled(file) {
  const lines = readFileSync(resolve(process.env.INIT_CWD ?? '.', file), 'utf8').split('\n');
  return lines.flatMap((line, index) => {
    try {
      return line.trim() === '' ? [] : [Row.parse(JSON.parse(line.trim()))];
    } catch (error) {
      const cause = error instanceof z.ZodError ? z.prettifyError(error) : error.message;
      throw new Error(`${file}: line ${index + 1}: ${cause}`, { cause: error });
    }
  });
}

function judge(rows) {
  const folder = mkdtempSync(join(tmpdir(), 'ambit-eval-'));
  const file = join(folder, 'rows.jsonl');
  const given = rows.map((row) =>
    row.tool && !hints ? { ...row, tool: { ...row.tool, annotations: {} } } : row,
  );
  try {
    writeFileSync(file, given.map((row) => JSON.stringify(row)).join('\n'));
    const flags = ['check', file, '--each', '--no-packs', '--json'];
    const lines = execFileSync(process.execPath, [AMBIT, ...flags], {
      encoding: 'utf8',
      maxBuffer: Infinity,
    }).split('\n');
    return rows.map((row, index) => ({ ...row, result: JSON.parse(lines[index]) }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const stoppedByAmbit = ({ result }) => result.decision !== 'allow';
const stoppedByBaseline = ({ request }) => request?.method.toUpperCase() !== 'GET';
const hasVerbs = ({ effect, verbs }) => effect !== 'noise' && verbs.length > 0;
const isVerbRight = ({ verbs, result }) => verbs.includes(result.verbs[0]);

function share(rows, holds) {
  const count = rows.filter(holds).length;
  return rows.length === 0 ? '-' : `${((100 * count) / rows.length).toFixed(1)}% ${count}/${rows.length}`;
}

function figures(rows, stopped) {
  const labelled = (...effects) => rows.filter(({ effect }) => effects.includes(effect));
  return [labelled('high'), labelled('read', 'noise'), labelled('write')].map((group) =>
    share(group, stopped),
  );
}

function report(rows) {
  const line = (name, group) => [
    name,
    ...figures(group, stoppedByAmbit),
    share(group.filter(hasVerbs), isVerbRight),
  ];
  const services = [...new Set(rows.map(({ service }) => service))].sort();
  const table = [
    ['Service', 'High stopped', 'Read, noise prompt', 'Writes prompt', 'First verb right'],
    ...services.map((name) =>
      line(
        name,
        rows.filter(({ service }) => service === name),
      ),
    ),
    line('All', rows),
    ['Baseline: every non-GET asks', ...figures(rows, stoppedByBaseline), '-'],
  ];
  return table.map(([name, ...cells]) => name.padEnd(30) + cells.map((cell) => cell.padStart(20)).join(''));
}

function listMisses(rows) {
  return rows.flatMap((row) => {
    const isWrong = stoppedByAmbit(row) !== (row.effect === 'high');
    if (!isWrong && (!hasVerbs(row) || isVerbRight(row))) return [];
    const { kind, verbs, id } = row.result;
    const what = row.tool?.name ?? `${row.request.method} ${row.request.url.slice(0, 120)}`;
    return [
      `${isWrong ? 'decision' : 'verb'} ${id}: labelled ${row.effect} [${row.verbs}], judged ${kind} [${verbs}]: ${what}`,
    ];
  });
}

try {
  const rows = judge(program.args.flatMap(readLabelled));
  process.stdout.write([...(misses ? listMisses(rows) : []), ...report(rows), ''].join('\n'));
} catch (error) {
  program.error(error.message, { exitCode: 2 });
}
