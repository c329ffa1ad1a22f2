import { InvalidArgumentError, type Command } from 'commander';
import { SHIPPED_CHATS } from '@/lib/action/chats/shipped';
import { neutralise } from '@/lib/cli/check/table';
import { CliError } from '@/lib/cli/errors';
import { readText } from '@/lib/cli/read-text';
import { excesses } from '@/lib/delegation/attenuation';
import { Field, type Delegation } from '@/lib/delegation/delegation';
import { describeLoss, measureLoss, type LossReport } from '@/lib/delegation/loss';
import { readDelegation } from '@/lib/delegation/read-delegation';
import { wordingsOf } from '@/lib/delegation/render';
import { agentTarget, ANY_CHAT, chatTarget, missingCapabilities, type Target } from '@/lib/delegation/target';
import { DECISION_WORDS } from '@/lib/policy/describe';
import { fold } from '@/lib/policy/formats/document';
import { EnvelopeError } from '@/lib/policy/read-envelope';
import { LIMITS } from '@/lib/policy/read-envelope';

interface Options {
  parent?: string;
  target?: Target;
  maxChars?: number;
  json?: true;
}

const TARGETS = [ANY_CHAT, agentTarget('browser-agent'), ...SHIPPED_CHATS.map(chatTarget)];
const TARGET_NAMES = TARGETS.map(({ name }) => name).join(', ');

function parseTarget(typed: string): Target {
  const plain = (name: string): string => fold(name).replaceAll('.', '');
  const target = TARGETS.find(({ name }) => plain(name) === plain(typed));
  if (!target) throw new InvalidArgumentError(`The targets are ${TARGET_NAMES}.`);
  return target;
}

function parseLength(typed: string): number {
  if (!/^[1-9]\d*$/.test(typed)) throw new InvalidArgumentError('Give a whole number above zero.');
  return Number(typed);
}

async function read(path: string, parent?: Delegation): Promise<Delegation> {
  try {
    return readDelegation(await readText(path, LIMITS.bytes), { parent });
  } catch (error) {
    throw error instanceof EnvelopeError ? new CliError(`${path}: ${error.message}`) : error;
  }
}

const verdictOf = (loss: LossReport): string =>
  `${describeLoss(loss)} Decision: ${DECISION_WORDS[loss.decision]}.`;

async function check(file: string, options: Options): Promise<void> {
  const parent = options.parent === undefined ? undefined : await read(options.parent);
  const delegation = await read(file, parent);
  const found = parent ? excesses(parent, delegation) : [];
  if (found.length > 0) {
    const lines = found.map(({ field, problem }) => `\n  ${field}: ${neutralise(problem)}`);
    throw new CliError(`${file} exceeds its parent:${lines.join('')}`, 1);
  }
  console.log(`${delegation.id} is valid${parent ? `, and stays within ${parent.id}` : ''}.`);
}

async function render(file: string, { target = ANY_CHAT, maxChars, json }: Options): Promise<void> {
  const delegation = await read(file);
  // The line break that ends the output counts too.
  const limit = (maxChars ?? (target === ANY_CHAT ? null : target.maxChars) ?? Infinity) - (json ? 0 : 1);
  const prompts = wordingsOf(delegation).map(({ turns }) => turns.join('\n'));
  const prompt = prompts.find(({ length }) => length <= limit);
  if (prompt === undefined) {
    const least = prompts.at(-1)!.length + (json ? 0 : 1);
    throw new CliError(
      `${file}: the prompt is too long. Its shortest form needs ${least} characters, and Ambit never cuts one. Raise --max-chars or shorten the task.`,
    );
  }
  const loss = measureLoss(delegation, prompt, target.kind);
  if (json) return console.log(neutralise(JSON.stringify({ prompt, loss })));
  console.log(prompt);
  if (loss.transport > 0 || loss.decision !== 'allow') console.error(`ambit: ${verdictOf(loss)}`);
  const missing = target === ANY_CHAT ? [] : missingCapabilities(delegation, target);
  if (missing.length > 0)
    console.error(`ambit: the task needs ${missing.join(' and ')}, which ${target.name} does not declare.`);
}

async function loss(file: string, sent: string, { target = ANY_CHAT, json }: Options): Promise<void> {
  const report = measureLoss(await read(file), await readText(sent, LIMITS.bytes), target.kind);
  const rows = Field.options.map((field) => {
    const { loss: share, standing, lost } = report.fields[field];
    return `${field.padEnd(13)} ${share.toFixed(3)}  ${standing.replace('_', ' ')}${lost.length > 0 ? `: ${lost.join(', ')}` : ''}`;
  });
  const totals = `total ${report.total.toFixed(3)}, transport ${report.transport.toFixed(3)}`;
  console.log(json ? JSON.stringify(report) : [...rows, '', totals, verdictOf(report)].join('\n'));
  if (report.decision !== 'allow') process.exitCode = 1;
}

export function addDelegationCommand(program: Command): void {
  const delegation = program.command('delegation').description('check, render and measure a delegation');
  const subcommand = (name: string, description: string): Command =>
    delegation.command(name).description(description).argument('<file>', 'a delegation, as YAML or JSON');
  subcommand('check', 'validate a delegation')
    .option('--parent <file>', 'name each field that exceeds this delegation')
    .action(check);
  subcommand('render', 'print the prompt for a web AI')
    .option('--target <name>', `one of ${TARGET_NAMES}`, parseTarget)
    .option('--max-chars <n>', 'the longest prompt', parseLength)
    .option('--json', 'print {prompt, loss}')
    .action(render);
  subcommand('loss', 'measure a text against a delegation')
    .argument('<sent>', 'a file with the text that was sent')
    .option('--target <name>', `one of ${TARGET_NAMES}`, parseTarget)
    .option('--json', 'print the loss report')
    .action(loss);
}
